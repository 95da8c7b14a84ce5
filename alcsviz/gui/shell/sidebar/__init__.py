"""Setting runs up, training them and listing them."""
