"""Which page is open, and with which choices. The address is the one owner of both.

- `address` reads and changes it. One action of the visitor makes one entry in the history.
- `inputs` are widgets that show a parameter and change it. They hold no state of their own.
- `links` lead to a whole address. The menu leads to a page as the visitor left it.
- `uploads` keeps what is too large for an address, which holds a ticket for it.
- `visitor` tells browsers apart, so that a ticket works only in the one that got it.
- `lexicon` keeps each visitor's corrections, which are no part of any address.
"""
