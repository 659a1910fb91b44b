"""Users' corpora: finding the files, reading them as a stream, and telling words apart."""
