"""German nouns whose gender or plural tells their senses apart. The list is model-labelled."""

from verbfit.languages.base import homonym_table

HOMONYMS = homonym_table("""
Band Masc:Buch,Ausgabe Fem:Orchester,Musiker Neut:Schleife,Schnur bände:Buch,Ausgabe bands:Orchester,Musiker bänder:Schleife,Schnur
Bank bänke:Stuhl,Sofa banken:Sparkasse,Kredit
Bund Masc:Bündnis,Staat Neut:Bündel,Strauß
Erbe Masc:Nachfolger,Enkel Neut:Erbschaft,Tradition
Flur Masc:Korridor,Treppe Fem:Acker,Wiese
Gehalt Masc:Inhalt,Konzentration Neut:Lohn,Einkommen gehalte:Inhalt,Konzentration gehälter:Lohn,Einkommen
Golf Masc:Bucht,Meer Neut:Tennis,Sport
Harz Masc:Gebirge,Berg Neut:Wachs,Öl
Heide Masc:Christ,Ketzer Fem:Moor,Wiese
Hut Masc:Mütze,Mantel Fem:Obhut,Schutz
Junge Masc:Knabe,Mädchen Neut:Küken,Jungtier
Kiefer Masc:Zahn,Schädel Fem:Fichte,Tanne
Kunde Masc:Käufer,Verbraucher Fem:Nachricht,Gerücht
Laster Masc:Lastwagen,Fahrzeug Neut:Sünde,Tugend
Leiter Masc:Chef,Direktor Fem:Treppe,Gerüst
Mangel Masc:Knappheit,Fehler Fem:Walze,Presse
Mark Fem:Währung,Pfennig Neut:Knochen,Gewebe
Marsch Masc:Wanderung,Feldzug Fem:Sumpf,Moor
Mast Masc:Segel,Pfahl Fem:Futter,Viehzucht
Moment Masc:Augenblick,Sekunde Neut:Faktor,Aspekt
Mutter mütter:Vater,Tochter muttern:Schraube,Bolzen
Otter Masc:Biber,Marder Fem:Schlange,Natter
Pony Masc:Frisur,Locke Neut:Pferd,Esel
Schild Masc:Schwert,Rüstung Neut:Tafel,Plakat schilde:Schwert,Rüstung schilder:Tafel,Plakat
See Masc:Teich,Stausee Fem:Meer,Ozean
Steuer Fem:Abgabe,Gebühr Neut:Lenkrad,Ruder
Stift Masc:Bleistift,Nagel Neut:Kloster,Abtei
Strauß sträuße:Blume,Kranz strauße:Vogel,Pinguin
Tau Masc:Nebel,Regen Neut:Seil,Strick taue:Seil,Strick
Ton töne:Klang,Stimme tone:Lehm,Sand
Tor Masc:Narr,Dummkopf Neut:Pforte,Treffer
Verdienst Masc:Lohn,Einkommen Neut:Leistung,Ruhm
Wehr Fem:Armee,Verteidigung Neut:Damm,Schleuse
Weise Masc:Philosoph,Gelehrte Fem:Art,Methode
""")  # noqa: E501
