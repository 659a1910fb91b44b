"""Translations for the meanings that a word's one vector blurs.

A noun gets senses (Bank: bank and bench), in `nouns`. A verb gets translations for each use that
grammar marks (verlassen: leave; sich verlassen auf: rely), in `verbs`.
"""
