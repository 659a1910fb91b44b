"""Bilingual vector spaces: how a source word finds its English neighbours."""
