"""The dialog that exports a run, with a preview."""
