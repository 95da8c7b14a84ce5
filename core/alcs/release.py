"""The release, which the package, stored runs and experiments all name."""

RELEASE = "0.2.0"
