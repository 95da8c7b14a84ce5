"""What the user chose to train on."""
