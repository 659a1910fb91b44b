"""Genders, articles and verb forms, from the small words that stand before them in raw text.

A tagger guesses a noun's gender from its ending, and gets Hummel and Nuss wrong. "eine Hummel"
leaves no doubt.
"""
