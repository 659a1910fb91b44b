"""The stages of a build, each with files in and files out."""
