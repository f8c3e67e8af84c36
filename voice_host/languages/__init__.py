"""Every line the host says and every phrase it listens for, as data."""
