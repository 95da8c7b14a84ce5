"""The widgets that the pages and the shell share, and their theme."""
