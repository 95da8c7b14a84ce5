"""The release, which the package, stored runs and experiments all name."""

RELEASE = "0.2.0"
FIRST_RELEASE = "0.1.0"  # the only one that wrote version 1 of the formats, which names no release
