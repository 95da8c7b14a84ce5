"""The main window, which places the pages and ties them to the sidebar, the menus and the files."""
