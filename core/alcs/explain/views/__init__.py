"""The views that serve every kind of knowledge, as plain graphs. `alcs.kinds.views` lists them all."""
