<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated by a language model, and not checked by a native speaker. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Backups</name>
    <message>
        <source>Likeness libraries (*.likeness)</source>
        <translation>Likeness-Bibliotheken (*.likeness)</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>The backup is restored. The library that it replaced is now %1.</source>
        <translation>Die Sicherung ist wiederhergestellt. Die ersetzte Bibliothek heißt jetzt %1.</translation>
    </message>
</context>
<context>
    <name>Categories</name>
    <message>
        <source>Rarer values</source>
        <translation>Seltenere Werte</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Ohne Klasse</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>No number</source>
        <translation>Keine Zahl</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
</context>
<context>
    <name>ChoiceMenus</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
</context>
<context>
    <name>ContactSheet</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>Die Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Synthetic models, which depict no real objects</source>
        <translation>Synthetische Modelle, die keine echten Objekte zeigen</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>1 model</source>
        <translation>1 Modell</translation>
    </message>
    <message>
        <source>%1 models</source>
        <translation>%1 Modelle</translation>
    </message>
</context>
<context>
    <name>Drawable</name>
    <message>
        <source>Simplified from %1 triangles for display.</source>
        <translation>Für die Anzeige vereinfacht, aus %1 Dreiecken.</translation>
    </message>
</context>
<context>
    <name>EditDialog</name>
    <message>
        <source>Will be emptied for all</source>
        <translation>Wird bei allen geleert</translation>
    </message>
</context>
<context>
    <name>HeatmapScene</name>
    <message>
        <source>Rank in row</source>
        <translation>Rang in der Zeile</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>entf.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Likeness %1</source>
        <translation>Likeness %1</translation>
    </message>
    <message>
        <source>Finds the objects in a collection of 3-D scans that look alike.</source>
        <translation>Findet in einer Sammlung von 3D-Scans die Objekte, die einander ähneln.</translation>
    </message>
    <message>
        <source>Matching is of whole objects, by shape alone. It ignores colour, size and pose, and does not fit a sherd to its vessel.</source>
        <translation>Verglichen werden ganze Objekte, allein nach ihrer Form. Farbe, Größe und Lage zählen nicht, und eine Scherbe wird nicht ihrem Gefäß zugeordnet.</translation>
    </message>
    <message>
        <source>About Likeness</source>
        <translation>Über Likeness</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click, arrow keys</source>
        <translation>Klick, Pfeiltasten</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Ähnliche finden</translation>
    </message>
    <message>
        <source>Double-click, Enter</source>
        <translation>Doppelklick, Eingabe</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Right-click, Menu key</source>
        <translation>Rechtsklick, Menütaste</translation>
    </message>
    <message>
        <source>3-D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag, arrow keys</source>
        <translation>Ziehen, Pfeiltasten</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>The same with Shift</source>
        <translation>Ebenso mit Umschalt</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Wheel, + and -</source>
        <translation>Mausrad, + und -</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Double-click, Home</source>
        <translation>Doppelklick, Pos1</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Publikationen</translation>
    </message>
    <message>
        <source>Libraries and their licences</source>
        <translation>Programmbibliotheken und ihre Lizenzen</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Gemeinfrei</translation>
    </message>
    <message>
        <source>The typeface Inter</source>
        <translation>Die Schrift Inter</translation>
    </message>
    <message>
        <source>Larger pictures</source>
        <translation>Größere Bilder</translation>
    </message>
    <message>
        <source>Smaller pictures</source>
        <translation>Kleinere Bilder</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Filter by name or keyword</source>
        <translation>Nach Name oder Stichwort filtern</translation>
    </message>
    <message>
        <source>Edit class, fields and notes</source>
        <translation>Klasse, Felder und Notizen bearbeiten</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>Mehr davon</translation>
    </message>
    <message>
        <source>Not this</source>
        <translation>Nicht so</translation>
    </message>
    <message>
        <source>Show all models</source>
        <translation>Alle Modelle zeigen</translation>
    </message>
    <message>
        <source>Set a point to measure from</source>
        <translation>Messpunkt setzen</translation>
    </message>
    <message>
        <source>Click, or Ctrl with the arrow keys and then Space</source>
        <translation>Klick, oder Strg + Pfeiltasten, dann Leertaste</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Drag with Shift, or L and then drag</source>
        <translation>Umschalt + Ziehen, oder L, dann Ziehen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Show in Explore</source>
        <translation>In „Erkunden“ zeigen</translation>
    </message>
    <message>
        <source>Drag, Ctrl with the arrow keys</source>
        <translation>Ziehen, Strg + Pfeiltasten</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>Ganze Karte zeigen</translation>
    </message>
    <message>
        <source>Sketch pad</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>Move the pen</source>
        <translation>Stift bewegen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Lower or lift the pen</source>
        <translation>Stift senken oder heben</translation>
    </message>
    <message>
        <source>Charts and tables</source>
        <translation>Diagramme und Tabellen</translation>
    </message>
    <message>
        <source>Select a region</source>
        <translation>Bereich auswählen</translation>
    </message>
    <message>
        <source>Add a cell</source>
        <translation>Zelle hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl-click, or Ctrl with the arrow keys and then Space</source>
        <translation>Strg + Klick, oder Strg + Pfeiltasten, dann Leertaste</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Sort by the cell&apos;s column</source>
        <translation>Nach der Spalte der Zelle sortieren</translation>
    </message>
    <message>
        <source>Sort by the cell&apos;s row</source>
        <translation>Nach der Zeile der Zelle sortieren</translation>
    </message>
    <message>
        <source>Copy the numbers</source>
        <translation>Zahlen kopieren</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>La&amp;nguage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>The language will change when you next start Likeness.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Likeness.</translation>
    </message>
    <message>
        <source>Language of the &amp;System</source>
        <translation>Sprache des &amp;Systems</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Open Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open the S&amp;ample Collection</source>
        <translation>Be&amp;ispielsammlung öffnen</translation>
    </message>
    <message>
        <source>&amp;Search with a Mesh File…</source>
        <translation>Mit einer &amp;Mesh-Datei suchen…</translation>
    </message>
    <message>
        <source>&amp;Close Collection</source>
        <translation>Sammlung &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Colours of the &amp;System</source>
        <translation>Farben des &amp;Systems</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Likeness</source>
        <translation>Über &amp;Likeness</translation>
    </message>
</context>
<context>
    <name>ModelMenu</name>
    <message>
        <source>Edit Class, Fields and Notes…</source>
        <translation>Klasse, Felder und Notizen bearbeiten…</translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Seek in Another Collection…</source>
        <translation>In anderer Sammlung suchen…</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Taken to share a unit</source>
        <translation>Gleiche Einheit angenommen</translation>
    </message>
</context>
<context>
    <name>QApplication</name>
    <message>
        <source>Finds the objects in a collection of 3-D scans that look alike.</source>
        <translation>Findet in einer Sammlung von 3D-Scans die Objekte, die einander ähneln.</translation>
    </message>
    <message>
        <source>The collection to open.</source>
        <translation>Die zu öffnende Sammlung.</translation>
    </message>
    <message>
        <source>A mesh file to search for.</source>
        <translation>Eine Mesh-Datei, nach der gesucht wird.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>(no class)</source>
        <translation>(ohne Klasse)</translation>
    </message>
    <message>
        <source>What %1 finds for each class</source>
        <translation>Was %1 für jede Klasse findet</translation>
    </message>
    <message>
        <source>Class of the query</source>
        <translation>Klasse der Anfrage</translation>
    </message>
    <message>
        <source>Class of the result</source>
        <translation>Klasse des Ergebnisses</translation>
    </message>
    <message>
        <source>Share of the first tier</source>
        <translation>Anteil am First Tier</translation>
    </message>
    <message>
        <source>%1 (the worst %2)</source>
        <translation>%1 (die schlechtesten %2)</translation>
    </message>
    <message>
        <source>Classes, worst first</source>
        <translation>Klassen, schlechteste zuerst</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Most mistaken for</source>
        <translation>Meist verwechselt mit</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>% of classes</source>
        <translation>% der Klassen</translation>
    </message>
    <message>
        <source>%1 of combined descriptors</source>
        <translation>%1 kombinierter Deskriptoren</translation>
    </message>
    <message>
        <source>Combination</source>
        <translation>Kombination</translation>
    </message>
    <message>
        <source>BEST</source>
        <translation>BEST</translation>
    </message>
    <message>
        <source>Each descriptor under its own best measure, picked on the very queries that are then scored, as in the paper</source>
        <translation>Jeder Deskriptor mit seinem besten Maß, gewählt an denselben Anfragen, die dann bewertet werden, wie in der Publikation</translation>
    </message>
    <message>
        <source>CV</source>
        <translation>CV</translation>
    </message>
    <message>
        <source>BEST, cross-validated: each class is scored with measures that were picked on other classes</source>
        <translation>BEST, kreuzvalidiert: Jede Klasse wird mit Maßen bewertet, die an anderen Klassen gewählt wurden</translation>
    </message>
    <message>
        <source>The best of its row</source>
        <translation>Bester Wert der Zeile</translation>
    </message>
    <message>
        <source>Against the best of its row: p = %L1, Holm-corrected</source>
        <translation>Gegen den besten Wert der Zeile: p = %L1, Holm-korrigiert</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Not significantly below the row&apos;s best</source>
        <translation>Nicht signifikant unter dem besten Wert der Zeile</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Tier image of %1</source>
        <translation>Trefferbild von %1</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Second tier</source>
        <translation>Second Tier</translation>
    </message>
    <message>
        <source>First tier</source>
        <translation>First Tier</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>Nächster Nachbar</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Dubletten</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>Einordnen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Correlate</source>
        <translation>Korrelieren</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>Colour by rank</source>
        <translation>Farbe nach Rang</translation>
    </message>
    <message>
        <source>Colour by value</source>
        <translation>Farbe nach Wert</translation>
    </message>
    <message>
        <source>Stopped before the end. What was computed is kept.</source>
        <translation>Vorzeitig angehalten. Das Berechnete bleibt erhalten.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>Imported features</source>
        <translation>Importierte Merkmale</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Scores, with 95% confidence intervals</source>
        <translation>Kennzahlen mit 95-%-Konfidenzintervallen</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Nicht anwendbar</translation>
    </message>
    <message>
        <source>%1 by class</source>
        <translation>%1 nach Klasse</translation>
    </message>
    <message>
        <source>Not this</source>
        <translation>Nicht so</translation>
    </message>
    <message>
        <source>%1 (Goodall&apos;s protocol)</source>
        <translation>%1 (Goodalls Protokoll)</translation>
    </message>
</context>
<context>
    <name>SeekElsewhere</name>
    <message>
        <source>You are searching another collection for %1.</source>
        <translation>Sie suchen in einer anderen Sammlung nach %1.</translation>
    </message>
    <message>
        <source>Return to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>Seek in Another Collection</source>
        <translation>In anderer Sammlung suchen</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>Die Datei hat sich während des Lesens geändert.</translation>
    </message>
    <message>
        <source>The texture “%1” is missing.</source>
        <translation>Die Textur „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The file is cut off: its header has no “end_header”.</source>
        <translation>Die Datei ist abgeschnitten: Ihrem Kopf fehlt „end_header“.</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>Dreiecken</translation>
    </message>
    <message>
        <source>%1 bytes after the last triangle were ignored.</source>
        <translation>Ignorierte Bytes nach dem letzten Dreieck: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 1 GiB.</source>
        <translation>Die Datei überschreitet die Grenze von 1 GiB.</translation>
    </message>
    <message>
        <source>It holds NUL characters, so it is not plain text. Save it as UTF-8 text or CSV.</source>
        <translation>Die Datei enthält NUL-Zeichen und ist daher kein reiner Text. Speichern Sie sie als UTF-8-Text oder CSV.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8; in a spreadsheet, choose &quot;CSV UTF-8&quot;.</source>
        <translation>Dies ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8; wählen Sie in einer Tabellenkalkulation „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1, gegenüber %2</translation>
    </message>
    <message>
        <source>Cannot open the folder %1: %2.</source>
        <translation>Der Ordner %1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>1 unit</source>
        <translation>1 Einheit</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 Einh.</translation>
    </message>
    <message>
        <source>%1 units²</source>
        <translation>%1 Einh.²</translation>
    </message>
    <message>
        <source>%1 units³</source>
        <translation>%1 Einh.³</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>rotated</source>
        <translation>gedreht</translation>
    </message>
    <message>
        <source>rescaled by %1</source>
        <translation>um Faktor %1 skaliert</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>decimated to %1%</source>
        <translation>auf %1&#xa0;% dezimiert</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>identisch</translation>
    </message>
    <message>
        <source>re-exported</source>
        <translation>neu exportiert</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>%1 of the %2 queries have an exact copy in their class, which raises the scores. &quot;likeness-cli duplicates&quot; lists them.</source>
        <translation>Anfragen mit einer exakten Kopie in ihrer Klasse, was die Kennzahlen erhöht: %1 von %2. „likeness-cli duplicates“ listet sie auf.</translation>
    </message>
    <message>
        <source>The name of %1 holds a line break, so it cannot be listed. Rename it.</source>
        <translation>Der Name von %1 enthält einen Zeilenumbruch und lässt sich daher nicht auflisten. Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>--exclude %1 names nothing in %2.</source>
        <translation>--exclude %1 trifft auf nichts in %2 zu.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>Abmessungen</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no, so the volume is only a rough guide</source>
        <translation>nein, das Volumen ist daher nur ein Anhaltswert</translation>
    </message>
    <message>
        <source>File&apos;s unit</source>
        <translation>Einheit der Datei</translation>
    </message>
    <message>
        <source>not declared</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>Bindet ein</translation>
    </message>
    <message>
        <source>%1 would replace %2. Choose another name.</source>
        <translation>%1 würde %2 ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Zur Wahl: %1.</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Standard: %1.</translation>
    </message>
    <message>
        <source>May be repeated.</source>
        <translation>Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Likeness finds 3-D models that look alike, and compares the ways of finding them.</source>
        <translation>Likeness findet 3D-Modelle, die einander ähneln, und vergleicht die Verfahren dafür.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>&quot;likeness-cli COMMAND --help&quot; explains a command, and --version prints the version. The exit status is 0 on success, 1 on failure and 2 on wrong usage.</source>
        <translation>„likeness-cli COMMAND --help“ erklärt einen Befehl, und --version gibt die Version aus. Der Exit-Status ist 0 bei Erfolg, 1 bei einem Fehler und 2 bei falschem Aufruf.</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS]</source>
        <translation>Aufruf: %1 [OPTIONEN]</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>Argumente:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>There is no file %1, here or in %2.</source>
        <translation>Die Datei %1 gibt es weder hier noch in %2.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>%1 is no valid %2</source>
        <translation>%1 ist kein gültiger Wert für %2</translation>
    </message>
    <message>
        <source>its Draco data lacks attribute %1</source>
        <translation>ihren Draco-Daten fehlt das Attribut %1</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 times its size, or %2 GiB.</source>
        <translation>Entpackt überschreitet die Datei die Grenze vom %1-Fachen ihrer Größe oder von %2 GiB.</translation>
    </message>
</context>
<context>
    <name>Textures</name>
    <message>
        <source>in the file</source>
        <translation>in der Datei</translation>
    </message>
    <message>
        <source>The texture %1 is not shown: %2.</source>
        <translation>Die Textur %1 wird nicht gezeigt: %2.</translation>
    </message>
</context>
<context>
    <name>likeness::AppState</name>
    <message>
        <source>This looks like the collection that used to be in %1.</source>
        <translation>Dies scheint die Sammlung zu sein, die früher in %1 lag.</translation>
    </message>
    <message>
        <source>Bring its classes and notes here</source>
        <translation>Ihre Klassen und Notizen übernehmen</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
</context>
<context>
    <name>likeness::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>likeness::Bench</name>
    <message>
        <source>Choose a label file</source>
        <translation>Label-Datei wählen</translation>
    </message>
    <message>
        <source>Labels (*.cla *.csv *.tsv *.txt)</source>
        <translation>Labels (*.cla *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Getting the collection ready</source>
        <translation>Sammlung wird vorbereitet</translation>
    </message>
    <message>
        <source>Scoring can begin once every model has been read.</source>
        <translation>Die Bewertung kann beginnen, sobald alle Modelle gelesen sind.</translation>
    </message>
    <message>
        <source>These labels cannot be used</source>
        <translation>Diese Labels sind nicht verwendbar</translation>
    </message>
    <message>
        <source>They give no class %1 or more of this collection&apos;s models.</source>
        <translation>Sie geben keiner Klasse mindestens %1 Modelle dieser Sammlung.</translation>
    </message>
    <message>
        <source>Use the collection&apos;s own classes</source>
        <translation>Klassen der Sammlung verwenden</translation>
    </message>
    <message>
        <source>Scoring needs classes</source>
        <translation>Die Bewertung braucht Klassen</translation>
    </message>
    <message>
        <source>A search is scored by whether it finds models of the query&apos;s class, and no class here has %1 models or more. Choose a CSV file with “file” and “class” columns, or a Princeton Shape Benchmark .cla file. You can also give models a class in Explore.</source>
        <translation>Eine Suche wird danach bewertet, ob sie Modelle aus der Klasse der Anfrage findet, und hier hat keine Klasse mindestens %1 Modelle. Wählen Sie eine CSV-Datei mit den Spalten „file“ und „class“ oder eine .cla-Datei des Princeton Shape Benchmark. Sie können Modellen auch unter „Erkunden“ eine Klasse geben.</translation>
    </message>
    <message>
        <source>Choose a label file…</source>
        <translation>Label-Datei wählen…</translation>
    </message>
</context>
<context>
    <name>likeness::BlockImage</name>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
</context>
<context>
    <name>likeness::CardModel</name>
    <message>
        <source>%1% similar</source>
        <translation>%1&#xa0;% ähnlich</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Relevant</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Nicht relevant</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>Rang %L1</translation>
    </message>
</context>
<context>
    <name>likeness::Chart</name>
    <message>
        <source>The name must end in .png, .svg, .pdf or .csv.</source>
        <translation>Der Name muss auf .png, .svg, .pdf oder .csv enden.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>likeness::ClassTree</name>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Ohne Klasse</translation>
    </message>
</context>
<context>
    <name>likeness::ClassesPage</name>
    <message>
        <source>Scoring classes</source>
        <translation>Klassen bewerten</translation>
    </message>
    <message>
        <source>%1 of each class, worst first for %2</source>
        <translation>%1 jeder Klasse, die für %2 schlechteste zuerst</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>%1 models in %2</source>
        <translation>%1 Modelle in %2</translation>
    </message>
    <message>
        <source>Click to see its queries</source>
        <translation>Klicken, um ihre Anfragen zu sehen</translation>
    </message>
    <message>
        <source>% won on all scores</source>
        <translation>% Siege in allen Werten</translation>
    </message>
</context>
<context>
    <name>likeness::ClassifyWorkspace</name>
    <message>
        <source>Accept selected</source>
        <translation>Auswahl übernehmen</translation>
    </message>
    <message>
        <source>Suggesting classes</source>
        <translation>Klassen vorschlagen</translation>
    </message>
    <message>
        <source>No class yet</source>
        <translation>Ohne Klasse</translation>
    </message>
    <message>
        <source>May be misfiled</source>
        <translation>Fragliche Klasse</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Export this list</source>
        <translation>Diese Liste exportieren</translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation>Ordner wird gelesen</translation>
    </message>
    <message>
        <source>Classes are suggested once every model is there.</source>
        <translation>Klassen werden vorgeschlagen, sobald alle Modelle da sind.</translation>
    </message>
    <message>
        <source>No class yet (%1)</source>
        <translation>Ohne Klasse (%1)</translation>
    </message>
    <message>
        <source>May be misfiled (%1)</source>
        <translation>Fragliche Klasse (%1)</translation>
    </message>
    <message>
        <source>Each shows the class that its neighbours in shape suggest, and the confidence. A tick marks a confident one.</source>
        <translation>Jedes zeigt die Klasse, die formähnliche Nachbarn nahelegen, und die Konfidenz. Ein Haken markiert sichere Vorschläge.</translation>
    </message>
    <message>
        <source>Their neighbours in shape are mostly of another class. Shape is not everything, so look before you accept.</source>
        <translation>Ihre formähnlichen Nachbarn gehören meist zu einer anderen Klasse. Form ist nicht alles: Prüfen Sie vor dem Übernehmen.</translation>
    </message>
    <message>
        <source>No classes to learn from</source>
        <translation>Keine Klassen als Vorbild</translation>
    </message>
    <message>
        <source>Import a catalogue, or give a few models of each kind a class in Explore.</source>
        <translation>Importieren Sie einen Katalog, oder geben Sie unter „Erkunden“ einigen Modellen jeder Art eine Klasse.</translation>
    </message>
    <message>
        <source>Nothing looks misfiled</source>
        <translation>Nichts scheint falsch eingeordnet</translation>
    </message>
    <message>
        <source>No model&apos;s neighbours speak clearly for another class.</source>
        <translation>Bei keinem Modell sprechen die Nachbarn klar für eine andere Klasse.</translation>
    </message>
    <message>
        <source>Nothing to suggest</source>
        <translation>Nichts vorzuschlagen</translation>
    </message>
    <message>
        <source>The models that have no class are like none that has one.</source>
        <translation>Die Modelle ohne Klasse ähneln keinem, das eine hat.</translation>
    </message>
    <message>
        <source>Every model has a class</source>
        <translation>Jedes Modell hat eine Klasse</translation>
    </message>
    <message>
        <source>To classify a new acquisition, drop its mesh file on this window.</source>
        <translation>Um einen Neuzugang einzuordnen, ziehen Sie seine Mesh-Datei auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Select a model to see it beside its neighbours.</source>
        <translation>Wählen Sie ein Modell, um es neben seinen Nachbarn zu sehen.</translation>
    </message>
    <message>
        <source>Accept %1 confident</source>
        <translation>Sichere übernehmen (%1)</translation>
    </message>
    <message>
        <source>Classification of %1</source>
        <translation>Einordnung (%1)</translation>
    </message>
    <message>
        <source>Suggested classes</source>
        <translation>Vorgeschlagene Klassen</translation>
    </message>
    <message>
        <source>Models that may be misfiled</source>
        <translation>Möglicherweise falsch eingeordnete Modelle</translation>
    </message>
    <message>
        <source>The percentage is the confidence in the suggested class.</source>
        <translation>Der Prozentwert ist die Konfidenz der vorgeschlagenen Klasse.</translation>
    </message>
    <message>
        <source>Lists of suggestions</source>
        <translation>Vorschlagslisten</translation>
    </message>
</context>
<context>
    <name>likeness::CollectionMenu</name>
    <message>
        <source>&amp;Collection</source>
        <translation>&amp;Sammlung</translation>
    </message>
    <message>
        <source>&amp;Look for Changes</source>
        <translation>Nach Änderungen &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Skipped Files and Warnings…</source>
        <translation>Übersprungene Dateien und &amp;Warnungen…</translation>
    </message>
    <message>
        <source>&amp;Back Up Library…</source>
        <translation>&amp;Bibliothek sichern…</translation>
    </message>
    <message>
        <source>Back Up Library</source>
        <translation>Bibliothek sichern</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>Siche&amp;rung wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Export Everything Typed…</source>
        <translation>&amp;Alle Eingaben exportieren…</translation>
    </message>
    <message>
        <source>Export Everything Typed</source>
        <translation>Alle Eingaben exportieren</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON-Dateien (*.json)</translation>
    </message>
    <message>
        <source>&amp;Keep the Library in This Folder</source>
        <translation>Bibliothek in diesem &amp;Ordner ablegen</translation>
    </message>
    <message>
        <source>&amp;Import Catalogue…</source>
        <translation>Katalog &amp;importieren…</translation>
    </message>
    <message>
        <source>Import Catalogue</source>
        <translation>Katalog importieren</translation>
    </message>
    <message>
        <source>Spreadsheets saved as text (*.csv *.tsv *.txt);;Classifications (*.cla);;All files (*)</source>
        <translation>Als Text gespeicherte Tabellen (*.csv *.tsv *.txt);;Klassifikationen (*.cla);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export &amp;Catalogue…</source>
        <translation>&amp;Katalog exportieren…</translation>
    </message>
    <message>
        <source>Export Catalogue</source>
        <translation>Katalog exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>E&amp;xclude Subfolders…</source>
        <translation>&amp;Unterordner ausschließen…</translation>
    </message>
    <message>
        <source>&amp;Up Axis</source>
        <translation>&amp;Hochachse</translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>U&amp;nit</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>The library is now kept in the collection&apos;s folder. Whoever opens the folder sees the same classes and notes.</source>
        <translation>Die Bibliothek liegt jetzt im Ordner der Sammlung. Wer den Ordner öffnet, sieht dieselben Klassen und Notizen.</translation>
    </message>
</context>
<context>
    <name>likeness::CombinationForm</name>
    <message>
        <source>Normalisation</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>Re-rank by neighbours</source>
        <translation>Nach Nachbarn neu ordnen</translation>
    </message>
    <message>
        <source>α: the 0.1 quantile</source>
        <translation>α: das 0,1-Quantil</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Z-score</source>
        <translation>z-Wert</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Add a descriptor</source>
        <translation>Deskriptor hinzufügen</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Deskriptor</translation>
    </message>
    <message>
        <source>The default method before re-ranking. It has its own measure.</source>
        <translation>Die Standardmethode vor dem Re-Ranking. Sie hat ihr eigenes Maß.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Each term is divided by the distance that a tenth of its distances fall below.</source>
        <translation>Jeder Term wird durch die Distanz geteilt, unter der ein Zehntel seiner Distanzen liegt.</translation>
    </message>
    <message>
        <source>Each term is divided by its greatest distance.</source>
        <translation>Jeder Term wird durch seine größte Distanz geteilt.</translation>
    </message>
    <message>
        <source>Each term is divided by its mean distance.</source>
        <translation>Jeder Term wird durch seine mittlere Distanz geteilt.</translation>
    </message>
    <message>
        <source>Each term counts in standard deviations from its mean distance.</source>
        <translation>Jeder Term zählt in Standardabweichungen von seiner mittleren Distanz.</translation>
    </message>
    <message>
        <source>Each term counts by the rank that it gives a model.</source>
        <translation>Jeder Term zählt mit dem Rang, den er einem Modell gibt.</translation>
    </message>
    <message>
        <source>Draws together the models that have the same near neighbours.</source>
        <translation>Rückt Modelle zusammen, die dieselben nahen Nachbarn haben.</translation>
    </message>
</context>
<context>
    <name>likeness::CompareView</name>
    <message>
        <source>Turn the match to its best alignment</source>
        <translation>Den Treffer in seine beste Ausrichtung drehen</translation>
    </message>
    <message>
        <source>Mirror the match if it fits better so</source>
        <translation>Den Treffer spiegeln, wenn er so besser passt</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
</context>
<context>
    <name>likeness::ConfusionPage</name>
    <message>
        <source>Finding mistakes</source>
        <translation>Verwechslungen suchen</translation>
    </message>
    <message>
        <source>The share of its queries&apos; first tiers that is of the class itself.</source>
        <translation>Der Anteil am First Tier ihrer Anfragen, der zur Klasse selbst gehört.</translation>
    </message>
    <message>
        <source>The share of its queries&apos; first tiers that is of the class that it is most mistaken for.</source>
        <translation>Der Anteil am First Tier ihrer Anfragen, der zu der Klasse gehört, mit der sie am häufigsten verwechselt wird.</translation>
    </message>
</context>
<context>
    <name>likeness::CurveView</name>
    <message>
        <source>Precision and recall</source>
        <translation>Precision und Recall</translation>
    </message>
    <message>
        <source>%1 (the first %2 of %3)</source>
        <translation>%1 (die ersten %2 von %3)</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
</context>
<context>
    <name>likeness::DensityPlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>likeness::DescriptorPlot</name>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Descriptor to plot</source>
        <translation>Darzustellender Deskriptor</translation>
    </message>
    <message>
        <source>The query&apos;s descriptor and the match&apos;s</source>
        <translation>Der Deskriptor der Anfrage und der des Treffers</translation>
    </message>
</context>
<context>
    <name>likeness::DescriptorTree</name>
    <message>
        <source>Descriptors</source>
        <translation>Deskriptoren</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
</context>
<context>
    <name>likeness::DetailsPanel</name>
    <message>
        <source>No class</source>
        <translation>Ohne Klasse</translation>
    </message>
    <message>
        <source>Match %1, %2% similar</source>
        <translation>Treffer %1, %2&#xa0;% ähnlich</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Ähnliche finden</translation>
    </message>
    <message>
        <source>Edit class, fields and notes</source>
        <translation>Klasse, Felder und Notizen bearbeiten</translation>
    </message>
    <message>
        <source>More for this model</source>
        <translation>Mehr zu diesem Modell</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Select a model to see it in 3-D.</source>
        <translation>Wählen Sie ein Modell, um es in 3D zu sehen.</translation>
    </message>
    <message>
        <source>Match %1, %2% similar to the nearest example</source>
        <translation>Treffer %1, dem nächsten Beispiel zu %2&#xa0;% ähnlich</translation>
    </message>
    <message>
        <source>100% is the same shape, and near 0% an unrelated one. The rank also weighs each model&apos;s neighbours, so a result can stand above one with a higher percentage.</source>
        <translation>100&#xa0;% ist dieselbe Form, nahe 0&#xa0;% eine fremde. Der Rang berücksichtigt auch die Nachbarn jedes Modells, daher kann ein Ergebnis vor einem mit höherem Prozentwert stehen.</translation>
    </message>
</context>
<context>
    <name>likeness::DeviationLegend</name>
    <message>
        <source>Distance apart: 0</source>
        <translation>Abstand: 0</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>%1% of size</source>
        <translation>%1&#xa0;% der Größe</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Mittel %1</translation>
    </message>
    <message>
        <source>Maximum %1</source>
        <translation>Maximum %1</translation>
    </message>
    <message>
        <source>How far the two surfaces lie apart on average, once they are aligned.</source>
        <translation>Wie weit die beiden Oberflächen nach dem Ausrichten im Mittel auseinanderliegen.</translation>
    </message>
    <message>
        <source>How far the two surfaces lie apart at the most, once they are aligned.</source>
        <translation>Wie weit die beiden Oberflächen nach dem Ausrichten höchstens auseinanderliegen.</translation>
    </message>
</context>
<context>
    <name>likeness::DrawWorkspace</name>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Open Picture…</source>
        <translation>Bild öffnen…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Draw one side, and the other follows</source>
        <translation>Zeichnen Sie eine Seite, die andere folgt</translation>
    </message>
    <message>
        <source>Sketch or picture</source>
        <translation>Skizze oder Bild</translation>
    </message>
    <message>
        <source>Models with a similar outline</source>
        <translation>Modelle mit ähnlichem Umriss</translation>
    </message>
    <message>
        <source>Export this list</source>
        <translation>Diese Liste exportieren</translation>
    </message>
    <message>
        <source>Similar outlines</source>
        <translation>Ähnliche Umrisse</translation>
    </message>
    <message>
        <source>Each model is shown from the view that matched. Open one to see it in 3-D, with its look-alikes.</source>
        <translation>Jedes Modell erscheint in der Ansicht, die gepasst hat. Öffnen Sie eines, um es in 3D und mit ähnlichen Modellen zu sehen.</translation>
    </message>
    <message>
        <source>Search with a Picture</source>
        <translation>Mit einem Bild suchen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Draw an outline</source>
        <translation>Zeichnen Sie einen Umriss</translation>
    </message>
    <message>
        <source>Or drop a picture on the window: a silhouette, an outline, a half-section, or a photograph on a plain background.</source>
        <translation>Oder ziehen Sie ein Bild auf das Fenster: eine Silhouette, einen Umriss, einen Halbschnitt oder ein Foto vor einfarbigem Hintergrund.</translation>
    </message>
    <message>
        <source>No model matches</source>
        <translation>Kein Modell passt</translation>
    </message>
    <message>
        <source>Try a wider filter.</source>
        <translation>Lockern Sie den Filter.</translation>
    </message>
    <message>
        <source>Nothing has quite this outline. These are the nearest.</source>
        <translation>Nichts hat genau diesen Umriss. Diese kommen ihm am nächsten.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>The first search takes longest, because each model&apos;s outlines are traced.</source>
        <translation>Die erste Suche dauert am längsten, weil die Umrisse jedes Modells ermittelt werden.</translation>
    </message>
    <message>
        <source>The tinted shape is what is searched for. Only the outline counts, and the object should stand upright. Ctrl+Z takes a stroke away.</source>
        <translation>Gesucht wird die getönte Form. Nur der Umriss zählt, und das Objekt sollte aufrecht stehen. Strg+Z entfernt einen Strich.</translation>
    </message>
</context>
<context>
    <name>likeness::DuplicatesWorkspace</name>
    <message>
        <source>Bring back those marked “not a duplicate”</source>
        <translation>Als „keine Dublette“ markierte zurückholen</translation>
    </message>
    <message>
        <source>Looking for duplicates</source>
        <translation>Dubletten werden gesucht</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>Die Suche wurde abgebrochen</translation>
    </message>
    <message>
        <source>Look for duplicates</source>
        <translation>Dubletten suchen</translation>
    </message>
    <message>
        <source>Groups of duplicates</source>
        <translation>Dublettengruppen</translation>
    </message>
    <message>
        <source>The same geometry, even if moved, rescaled, mirrored or decimated. No file is ever deleted.</source>
        <translation>Dieselbe Geometrie, auch verschoben, skaliert, gespiegelt oder dezimiert. Es wird nie eine Datei gelöscht.</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexieren</translation>
    </message>
    <message>
        <source>Duplicates are sought once every model has been read.</source>
        <translation>Dubletten werden gesucht, sobald alle Modelle gelesen sind.</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>Keine Dubletten</translation>
    </message>
    <message>
        <source>1 group of duplicates</source>
        <translation>1 Dublettengruppe</translation>
    </message>
    <message>
        <source>%L1 groups of duplicates</source>
        <translation>%L1 Dublettengruppen</translation>
    </message>
    <message>
        <source>Not a Duplicate</source>
        <translation>Keine Dublette</translation>
    </message>
    <message>
        <source>Export this list</source>
        <translation>Diese Liste exportieren</translation>
    </message>
    <message>
        <source>Models that look alike are being laid over each other. You can work elsewhere meanwhile.</source>
        <translation>Ähnliche Modelle werden übereinandergelegt. Sie können inzwischen anderswo weiterarbeiten.</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 Dateien</translation>
    </message>
    <message>
        <source>The first of its group</source>
        <translation>Das erste seiner Gruppe</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Dubletten</translation>
    </message>
    <message>
        <source>The number on each picture is that of its group.</source>
        <translation>Die Zahl auf jedem Bild ist die seiner Gruppe.</translation>
    </message>
    <message>
        <source>%1 is marked “not a duplicate”. Undo takes that back.</source>
        <translation>%1 ist als „keine Dublette“ markiert. „Rückgängig“ nimmt das zurück.</translation>
    </message>
</context>
<context>
    <name>likeness::EditDialog</name>
    <message>
        <source>Several values, which stay</source>
        <translation>Mehrere Werte, bleiben erhalten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Edit Entry</source>
        <translation>Eintrag bearbeiten</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Nest classes as in: vessel &gt; amphora</source>
        <translation>Klassen verschachteln: Gefäß &gt; Amphore</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Edit of %1</source>
        <translation>Bearbeitung (%1)</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Several units, which stay</source>
        <translation>Mehrere Einheiten, bleiben erhalten</translation>
    </message>
    <message>
        <source>As the file or the collection says</source>
        <translation>Laut Datei oder Sammlung</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Name of the new field</source>
        <translation>Name des neuen Felds</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Value of the new field</source>
        <translation>Wert des neuen Felds</translation>
    </message>
</context>
<context>
    <name>likeness::EvaluateWorkspace</name>
    <message>
        <source>Show the set-up</source>
        <translation>Versuchsaufbau zeigen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Tier image</source>
        <translation>Trefferbild</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Fusion</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>Mittelung</translation>
    </message>
    <message>
        <source>Mean over queries</source>
        <translation>Mittel über Anfragen</translation>
    </message>
    <message>
        <source>Mean over classes</source>
        <translation>Mittel über Klassen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Every query counts the same, so large classes weigh more.</source>
        <translation>Jede Anfrage zählt gleich viel, große Klassen wiegen also mehr.</translation>
    </message>
    <message>
        <source>Every class counts the same, whatever its size.</source>
        <translation>Jede Klasse zählt gleich viel, unabhängig von ihrer Größe.</translation>
    </message>
</context>
<context>
    <name>likeness::ExclusionsDialog</name>
    <message>
        <source>Leave out of the collection</source>
        <translation>Aus der Sammlung ausschließen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Exclude Subfolders</source>
        <translation>Unterordner ausschließen</translation>
    </message>
    <message>
        <source>Subfolders</source>
        <translation>Unterordner</translation>
    </message>
    <message>
        <source>Names or patterns, one a line</source>
        <translation>Namen oder Muster, eines pro Zeile</translation>
    </message>
    <message>
        <source>No file is touched, and what you typed about a model is kept for its return.</source>
        <translation>Keine Datei wird angetastet, und Ihre Eingaben zu einem Modell bleiben für seine Rückkehr erhalten.</translation>
    </message>
    <message>
        <source>Exclusions</source>
        <translation>Ausschlüsse</translation>
    </message>
</context>
<context>
    <name>likeness::ExploreWorkspace</name>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Saved searches</source>
        <translation>Gespeicherte Suchen</translation>
    </message>
    <message>
        <source>Export this list</source>
        <translation>Diese Liste exportieren</translation>
    </message>
    <message>
        <source>Edit Class, Fields and Notes</source>
        <translation>Klasse, Felder und Notizen bearbeiten</translation>
    </message>
    <message>
        <source>Filter by Name or Keyword</source>
        <translation>Nach Name oder Stichwort filtern</translation>
    </message>
    <message>
        <source>Show All Models</source>
        <translation>Alle Modelle zeigen</translation>
    </message>
    <message>
        <source>Find Similar</source>
        <translation>Ähnliche finden</translation>
    </message>
    <message>
        <source>Find Similar to All of These</source>
        <translation>Ähnliche zu allen diesen finden</translation>
    </message>
</context>
<context>
    <name>likeness::ExportMenu</name>
    <message>
        <source>Table (CSV)…</source>
        <translation>Tabelle (CSV)…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Contact Sheet (PDF)…</source>
        <translation>Kontaktbogen (PDF)…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>Liste exportieren</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>likeness::FacetList</name>
    <message>
        <source>Not given</source>
        <translation>Ohne Angabe</translation>
    </message>
</context>
<context>
    <name>likeness::FactsTable</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Not closed</source>
        <translation>Nicht geschlossen</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>likeness::FieldFilters</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>likeness::FilterPanel</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>Name or keyword</source>
        <translation>Name oder Stichwort</translation>
    </message>
    <message>
        <source>Filter by name or keyword</source>
        <translation>Nach Name oder Stichwort filtern</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>Außerdem: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>leer</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
</context>
<context>
    <name>likeness::FindingsView</name>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>This page fills in once the Scores page has its first results.</source>
        <translation>Diese Seite füllt sich, sobald die Seite „Kennzahlen“ erste Ergebnisse hat.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Vergleichen mit…</translation>
    </message>
</context>
<context>
    <name>likeness::FusionGridView</name>
    <message>
        <source>Descriptors</source>
        <translation>Deskriptoren</translation>
    </message>
    <message>
        <source>Gregor&apos;s Fig. 2</source>
        <translation>Gregors Abb. 2</translation>
    </message>
    <message>
        <source>My combination&apos;s descriptors</source>
        <translation>Deskriptoren meiner Kombination</translation>
    </message>
    <message>
        <source>Combining descriptors</source>
        <translation>Deskriptoren kombinieren</translation>
    </message>
</context>
<context>
    <name>likeness::FusionPage</name>
    <message>
        <source>See where it fails</source>
        <translation>Schwächen ansehen</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Find the best for this collection</source>
        <translation>Beste für diese Sammlung finden</translation>
    </message>
    <message>
        <source>Tries the descriptors and measures of the set-up, and the default method&apos;s shape term.</source>
        <translation>Probiert die Deskriptoren und Maße des Versuchsaufbaus und den Term shape der Standardmethode.</translation>
    </message>
    <message>
        <source>A name for it</source>
        <translation>Ein Name dafür</translation>
    </message>
    <message>
        <source>Name of the method</source>
        <translation>Name der Methode</translation>
    </message>
    <message>
        <source>Use for search</source>
        <translation>Zum Suchen nutzen</translation>
    </message>
    <message>
        <source>Combination</source>
        <translation>Kombination</translation>
    </message>
    <message>
        <source>Searching for the best combination</source>
        <translation>Beste Kombination suchen</translation>
    </message>
    <message>
        <source>… cross-validated</source>
        <translation>… kreuzvalidiert</translation>
    </message>
    <message>
        <source>%1: %L2 on the queries that chose it. Expect %L3 on classes that did not.</source>
        <translation>%1: %L2 bei den Anfragen, an denen sie gewählt wurde. Bei anderen Klassen ist %L3 zu erwarten.</translation>
    </message>
    <message>
        <source>Type a name for the combination first.</source>
        <translation>Geben Sie zuerst einen Namen für die Kombination ein.</translation>
    </message>
    <message>
        <source>“%1” now stands for this combination, in Explore and on the command line.</source>
        <translation>„%1“ steht jetzt für diese Kombination, unter „Erkunden“ und auf der Befehlszeile.</translation>
    </message>
    <message>
        <source>Saved as “%1”. Pick it as the method in Explore, or give its name to --method.</source>
        <translation>Als „%1“ gespeichert. Wählen Sie sie unter „Erkunden“ als Methode, oder übergeben Sie den Namen an --method.</translation>
    </message>
</context>
<context>
    <name>likeness::GradingForm</name>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>PSB</source>
        <translation>PSB</translation>
    </message>
    <message>
        <source>The query is left out of its own list, as in the Princeton Shape Benchmark.</source>
        <translation>Die Anfrage fehlt in ihrer eigenen Liste, wie im Princeton Shape Benchmark.</translation>
    </message>
    <message>
        <source>Goodall</source>
        <translation>Goodall</translation>
    </message>
    <message>
        <source>The query counts as its own first hit, which raises the first tier by about 0.1.</source>
        <translation>Die Anfrage zählt als ihr eigener erster Treffer, was den First Tier um etwa 0,1 erhöht.</translation>
    </message>
    <message>
        <source>The collection&apos;s</source>
        <translation>Aus der Sammlung</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Finest: %1 classes</source>
        <translation>Feinste: %1 Klassen</translation>
    </message>
    <message>
        <source>Level %1: %2 classes</source>
        <translation>Ebene %1: %2 Klassen</translation>
    </message>
    <message>
        <source>%L1 of %L2 models are queries.</source>
        <translation>%L1 von %L2 Modellen sind Anfragen.</translation>
    </message>
    <message>
        <source>Labelled, but not in the folder: %L1.</source>
        <translation>Mit Label, aber nicht im Ordner: %L1.</translation>
    </message>
    <message>
        <source>Queries with an exact copy, which raises the scores: %L1.</source>
        <translation>Anfragen mit exakter Kopie, was die Kennzahlen erhöht: %L1.</translation>
    </message>
</context>
<context>
    <name>likeness::GridView</name>
    <message>
        <source>%1 of each descriptor under each measure</source>
        <translation>%1 jedes Deskriptors mit jedem Maß</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Deskriptor</translation>
    </message>
</context>
<context>
    <name>likeness::GroupPanel</name>
    <message>
        <source>Files of the group</source>
        <translation>Dateien der Gruppe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>How it differs</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Not a duplicate</source>
        <translation>Keine Dublette</translation>
    </message>
    <message>
        <source>Take the chosen file out of this group, and remember that</source>
        <translation>Die gewählte Datei dauerhaft aus dieser Gruppe nehmen</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Ähnliche finden</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
</context>
<context>
    <name>likeness::Heatmap</name>
    <message>
        <source>Sort by This &amp;Column</source>
        <translation>Nach dieser &amp;Spalte sortieren</translation>
    </message>
    <message>
        <source>Sort by This &amp;Row</source>
        <translation>Nach dieser &amp;Zeile sortieren</translation>
    </message>
    <message>
        <source>Not computed yet</source>
        <translation>Noch nicht berechnet</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Nicht anwendbar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Click to sort</source>
        <translation>Zum Sortieren klicken</translation>
    </message>
    <message>
        <source>Click to open</source>
        <translation>Zum Öffnen klicken</translation>
    </message>
</context>
<context>
    <name>likeness::ImportDialog</name>
    <message>
        <source>Matched rows</source>
        <translation>Zugeordnete Zeilen</translation>
    </message>
    <message>
        <source>Matched file</source>
        <translation>Zugeordnete Datei</translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation>Ausgelassene Zeilen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Rows that name a model: %1 of %2.</source>
        <translation>Zeilen, die ein Modell nennen: %1 von %2.</translation>
    </message>
    <message>
        <source>No model will change.</source>
        <translation>Kein Modell wird geändert.</translation>
    </message>
    <message>
        <source>%1 of the %2 in the collection will change.</source>
        <translation>In der Sammlung zu ändern: %1 von %2.</translation>
    </message>
    <message>
        <source>Values erased: %1.</source>
        <translation>Gelöschte Werte: %1.</translation>
    </message>
    <message>
        <source>Numbers that a spreadsheet shortened, as 007 to 7, and that stay as they are: %1.</source>
        <translation>Zahlen, die eine Tabellenkalkulation gekürzt hat, etwa 007 zu 7, und die unverändert bleiben: %1.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>The column that names each row&apos;s model</source>
        <translation>Die Spalte, die das Modell jeder Zeile nennt</translation>
    </message>
    <message>
        <source>Empty cells erase what the library holds</source>
        <translation>Leere Zellen löschen, was in der Bibliothek steht</translation>
    </message>
    <message>
        <source>Import Catalogue</source>
        <translation>Katalog importieren</translation>
    </message>
    <message>
        <source>Key column</source>
        <translation>Schlüsselspalte</translation>
    </message>
    <message>
        <source>Reading the catalogue</source>
        <translation>Katalog wird gelesen</translation>
    </message>
    <message>
        <source>Catalogue Import</source>
        <translation>Katalogimport</translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation>Ordner wird gelesen</translation>
    </message>
    <message>
        <source>The rows are matched once every model is there.</source>
        <translation>Die Zeilen werden zugeordnet, sobald alle Modelle da sind.</translation>
    </message>
    <message>
        <source>Matched (%1)</source>
        <translation>Zugeordnet (%1)</translation>
    </message>
    <message>
        <source>Left out (%1)</source>
        <translation>Ausgelassen (%1)</translation>
    </message>
    <message>
        <source>Rows of the catalogue</source>
        <translation>Zeilen des Katalogs</translation>
    </message>
    <message>
        <source>The catalogue is imported. Models changed: %1. Rows left out: %2.</source>
        <translation>Der Katalog ist importiert. Geänderte Modelle: %1. Ausgelassene Zeilen: %2.</translation>
    </message>
</context>
<context>
    <name>likeness::Job</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
</context>
<context>
    <name>likeness::JobProgress</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>likeness::LegendPanel</name>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Number of groups</source>
        <translation>Zahl der Gruppen</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Class, level %1</source>
        <translation>Klasse, Ebene %1</translation>
    </message>
    <message>
        <source>Suggested group</source>
        <translation>Gruppenvorschlag</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
</context>
<context>
    <name>likeness::LinePlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>likeness::LineupPanel</name>
    <message>
        <source>Descriptor</source>
        <translation>Deskriptor</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source>Any methods</source>
        <translation>Beliebige Methoden</translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation>Quantil</translation>
    </message>
    <message>
        <source>How far down each list the tiles go</source>
        <translation>Wie weit die Kacheln in jede Liste hinabreichen</translation>
    </message>
    <message>
        <source>Compare rankings</source>
        <translation>Rangfolgen vergleichen</translation>
    </message>
    <message>
        <source>Add a method</source>
        <translation>Methode hinzufügen</translation>
    </message>
    <message>
        <source>Add one, such as sil:jsd</source>
        <translation>Weitere, etwa sil:jsd</translation>
    </message>
    <message>
        <source>What is compared</source>
        <translation>Was verglichen wird</translation>
    </message>
</context>
<context>
    <name>likeness::MapView</name>
    <message>
        <source>Map of the collection</source>
        <translation>Karte der Sammlung</translation>
    </message>
</context>
<context>
    <name>likeness::MapWorkspace</name>
    <message>
        <source>Laying out the map</source>
        <translation>Karte anordnen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show the Whole Map</source>
        <translation>Ganze Karte zeigen</translation>
    </message>
    <message>
        <source>Save Picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation>Ordner wird gelesen</translation>
    </message>
    <message>
        <source>The map is drawn once every model has been read.</source>
        <translation>Die Karte wird gezeichnet, sobald alle Modelle gelesen sind.</translation>
    </message>
    <message>
        <source>Nothing to map</source>
        <translation>Nichts darzustellen</translation>
    </message>
    <message>
        <source>Put some mesh files in the folder, or open another.</source>
        <translation>Legen Sie Mesh-Dateien in den Ordner, oder öffnen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut nachsehen</translation>
    </message>
    <message>
        <source>Models that look alike will lie together.</source>
        <translation>Ähnliche Modelle werden beieinanderliegen.</translation>
    </message>
    <message>
        <source>%1. Near means alike; zoom in for pictures.</source>
        <translation>%1. Nah heißt ähnlich; Vergrößern zeigt Bilder.</translation>
    </message>
    <message>
        <source>Export the selected models, or else all</source>
        <translation>Die ausgewählten Modelle exportieren, sonst alle</translation>
    </message>
    <message>
        <source>Selected on the map</source>
        <translation>Auf der Karte ausgewählt</translation>
    </message>
</context>
<context>
    <name>likeness::MethodPicker</name>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Typed method</source>
        <translation>Eingegebene Methode</translation>
    </message>
    <message>
        <source>Terms joined by +, as in shape+2*cord[bins=32]:l2@rerank. Enter searches.</source>
        <translation>Durch + verbundene Terme, etwa shape+2*cord[bins=32]:l2@rerank. Die Eingabetaste startet die Suche.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>The best all-round match by shape.</source>
        <translation>Der beste Formvergleich für alle Zwecke.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Freie Eingabe</translation>
    </message>
</context>
<context>
    <name>likeness::NearestStrip</name>
    <message>
        <source>Nearest in shape</source>
        <translation>Ähnlichste Formen</translation>
    </message>
</context>
<context>
    <name>likeness::Opener</name>
    <message>
        <source>Open a folder of models first, then search it with the picture.</source>
        <translation>Öffnen Sie zuerst einen Ordner mit Modellen, und durchsuchen Sie ihn dann mit dem Bild.</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a kind of mesh file that Likeness reads.</source>
        <translation>%1 ist weder ein Ordner noch eine Art von Mesh-Datei, die Likeness liest.</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Search with a Mesh File</source>
        <translation>Mit einer Mesh-Datei suchen</translation>
    </message>
    <message>
        <source>Mesh files (%1)</source>
        <translation>Mesh-Dateien (%1)</translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation>Ort von „%1“ angeben</translation>
    </message>
    <message>
        <source>The folder %1 is not there. If it is on a drive that is unplugged, nothing is lost. If it has moved, locate it.</source>
        <translation>Der Ordner %1 ist nicht da. Liegt er auf einem nicht angeschlossenen Laufwerk, ist nichts verloren. Wurde er verschoben, geben Sie seinen Ort an.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Ort angeben…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
</context>
<context>
    <name>likeness::OverlayView</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Surfaces shown</source>
        <translation>Gezeigte Oberflächen</translation>
    </message>
    <message>
        <source>Mirror the second model if it fits better so</source>
        <translation>Das zweite Modell spiegeln, wenn es so besser passt</translation>
    </message>
    <message>
        <source>Equal size</source>
        <translation>Gleiche Größe</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>Wahre Größe</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstes</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweites</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
</context>
<context>
    <name>likeness::Overview</name>
    <message>
        <source>FT %L1</source>
        <translation>FT %L1</translation>
    </message>
    <message>
        <source>Where two methods rank the relevant models</source>
        <translation>Ränge der relevanten Modelle bei zwei Methoden</translation>
    </message>
    <message>
        <source>Where two measures on %1 rank the relevant models</source>
        <translation>Ränge der relevanten Modelle bei zwei Maßen auf %1</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Ranks run from 1, at a tile&apos;s top left, to the %L1 quantile. Agreement is a sharp diagonal, and a Spearman&apos;s ρ (top right) near 1. FT is the R-precision.</source>
        <translation>Die Ränge reichen von 1, oben links in einer Kachel, bis zum %L1-Quantil. Übereinstimmung zeigt sich als scharfe Diagonale und als Spearmans ρ (oben rechts) nahe 1. FT ist die R-Precision.</translation>
    </message>
    <message>
        <source>Would fusing them help?</source>
        <translation>Würde eine Fusion helfen?</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Fused FT</source>
        <translation>FT fusioniert</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>The gain is the fusion&apos;s first tier, less that of the better of the two.</source>
        <translation>Der Gewinn ist der First Tier der Fusion abzüglich dessen der besseren von beiden.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolgen berechnen</translation>
    </message>
    <message>
        <source>Tick two or more on the left</source>
        <translation>Wählen Sie links mindestens zwei aus</translation>
    </message>
    <message>
        <source>Each pair then gets a tile, which shows whether the two put the relevant models in the same order.</source>
        <translation>Jedes Paar erhält dann eine Kachel, die zeigt, ob beide die relevanten Modelle in dieselbe Reihenfolge bringen.</translation>
    </message>
    <message>
        <source>Spearman&apos;s rank correlation: 1 if the two put the relevant models in the same order.</source>
        <translation>Spearmans Rangkorrelation: 1, wenn beide die relevanten Modelle in dieselbe Reihenfolge bringen.</translation>
    </message>
    <message>
        <source>The first tier of the two, normalised and added.</source>
        <translation>Der First Tier der beiden, normalisiert und addiert.</translation>
    </message>
</context>
<context>
    <name>likeness::PairList</name>
    <message>
        <source>%1 #%2</source>
        <translation>%1 Nr. %2</translation>
    </message>
    <message>
        <source>Pairs of a query and a relevant model</source>
        <translation>Paare aus Anfrage und relevantem Modell</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
</context>
<context>
    <name>likeness::PairView</name>
    <message>
        <source>How two models are shown</source>
        <translation>Darstellung zweier Modelle</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>Enlarge the 3-D view</source>
        <translation>3D-Ansicht vergrößern</translation>
    </message>
</context>
<context>
    <name>likeness::ProblemsDialog</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>The file is gone or excluded. Its class and notes are kept for its return.</source>
        <translation>Die Datei ist verschwunden oder ausgeschlossen. Ihre Klasse und Notizen bleiben für ihre Rückkehr erhalten.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>1 file skipped</source>
        <translation>1 Datei übersprungen</translation>
    </message>
    <message>
        <source>%1 files skipped</source>
        <translation>%1 Dateien übersprungen</translation>
    </message>
    <message>
        <source>1 file missing</source>
        <translation>1 Datei fehlt</translation>
    </message>
    <message>
        <source>%1 files missing</source>
        <translation>%1 Dateien fehlen</translation>
    </message>
    <message>
        <source>1 file with warnings</source>
        <translation>1 Datei mit Warnungen</translation>
    </message>
    <message>
        <source>%1 files with warnings</source>
        <translation>%1 Dateien mit Warnungen</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>Skipped Files and Warnings</source>
        <translation>Übersprungene Dateien und Warnungen</translation>
    </message>
    <message>
        <source>Copy list</source>
        <translation>Liste kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Skipped files are left out of searches. Mend or replace them, then retry. Files with warnings are searched as usual.</source>
        <translation>Übersprungene Dateien fehlen bei Suchen. Reparieren oder ersetzen Sie sie, und lassen Sie sie erneut lesen. Dateien mit Warnungen werden wie gewohnt durchsucht.</translation>
    </message>
    <message>
        <source>Every file was read</source>
        <translation>Alle Dateien wurden gelesen</translation>
    </message>
</context>
<context>
    <name>likeness::ProposalModel</name>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>%1
%2, with a confidence of %3%</source>
        <translation>%1
%2, mit einer Konfidenz von %3&#xa0;%</translation>
    </message>
</context>
<context>
    <name>likeness::QueriesPage</name>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Open this search in Explore</source>
        <translation>Diese Suche unter „Erkunden“ öffnen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Top</translation>
    </message>
    <message>
        <source>Queries, worst first</source>
        <translation>Anfragen, schlechteste zuerst</translation>
    </message>
</context>
<context>
    <name>likeness::RangeEditor</name>
    <message>
        <source>%1, at least</source>
        <translation>%1, mindestens</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, höchstens</translation>
    </message>
</context>
<context>
    <name>likeness::RecentCollections</name>
    <message>
        <source>Sample collection</source>
        <translation>Beispielsammlung</translation>
    </message>
</context>
<context>
    <name>likeness::RefinementBar</name>
    <message>
        <source>More Like This</source>
        <translation>Mehr davon</translation>
    </message>
    <message>
        <source>Not This</source>
        <translation>Nicht so</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>Mehr davon</translation>
    </message>
    <message>
        <source>Add the selected results to the examples, and search again</source>
        <translation>Die gewählten Ergebnisse zu den Beispielen nehmen und erneut suchen</translation>
    </message>
    <message>
        <source>Not this</source>
        <translation>Nicht so</translation>
    </message>
    <message>
        <source>Hold back whatever resembles the selected results</source>
        <translation>Zurückstellen, was den gewählten Ergebnissen ähnelt</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>More like this. Click to withdraw it.</source>
        <translation>Mehr davon. Zum Zurücknehmen klicken.</translation>
    </message>
    <message>
        <source>Not this. Click to withdraw it.</source>
        <translation>Nicht so. Zum Zurücknehmen klicken.</translation>
    </message>
</context>
<context>
    <name>likeness::ResultPanel</name>
    <message>
        <source>Export or copy</source>
        <translation>Exportieren oder kopieren</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>Als &amp;PNG exportieren…</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Export as &amp;SVG…</source>
        <translation>Als &amp;SVG exportieren…</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>Export as PD&amp;F…</source>
        <translation>Als PD&amp;F exportieren…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Export &amp;Numbers as CSV…</source>
        <translation>&amp;Zahlen als CSV exportieren…</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>C&amp;opy Numbers</source>
        <translation>Zahlen &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Als CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>likeness::ResultTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>likeness::ResultsPanel</name>
    <message>
        <source>a missing model</source>
        <translation>ein fehlendes Modell</translation>
    </message>
    <message>
        <source>Similar to “%1”</source>
        <translation>Ähnlich wie „%1“</translation>
    </message>
    <message>
        <source>Similar to “%1” and %2 more</source>
        <translation>Ähnlich wie „%1“ und %2 mehr</translation>
    </message>
    <message>
        <source>Chosen models</source>
        <translation>Gewählte Modelle</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>Alle Modelle</translation>
    </message>
    <message>
        <source>Filtered models</source>
        <translation>Gefilterte Modelle</translation>
    </message>
    <message>
        <source>Among %1 of %2</source>
        <translation>Durchsucht: %1 (gesamt: %2)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (gesamt: %2)</translation>
    </message>
    <message>
        <source>Among %1</source>
        <translation>Durchsucht: %1</translation>
    </message>
    <message>
        <source>Number of results</source>
        <translation>Zahl der Ergebnisse</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>Top %1</translation>
    </message>
    <message>
        <source>Nothing in this collection is close. These are only the nearest.</source>
        <translation>Nichts in dieser Sammlung ist wirklich ähnlich. Dies sind nur die nächsten.</translation>
    </message>
    <message>
        <source>Some examples are no longer in the collection, and are left out.</source>
        <translation>Einige Beispiele sind nicht mehr in der Sammlung und entfallen.</translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation>Ordner wird gelesen</translation>
    </message>
    <message>
        <source>Models appear here as they are read.</source>
        <translation>Die Modelle erscheinen hier, sobald sie gelesen sind.</translation>
    </message>
    <message>
        <source>No models here</source>
        <translation>Keine Modelle vorhanden</translation>
    </message>
    <message>
        <source>Likeness looks in the folder and its subfolders for %1.</source>
        <translation>Likeness sucht im Ordner und seinen Unterordnern nach %1.</translation>
    </message>
    <message>
        <source>None of the files could be read. The link at the bottom right says why.</source>
        <translation>Keine der Dateien konnte gelesen werden. Der Link unten rechts nennt den Grund.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut nachsehen</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>Nichts zum Vergleichen</translation>
    </message>
    <message>
        <source>There is no other model to find.</source>
        <translation>Es gibt kein anderes Modell zu finden.</translation>
    </message>
    <message>
        <source>No model passes the filter</source>
        <translation>Kein Modell passt zum Filter</translation>
    </message>
    <message>
        <source>Try fewer words, another class or a wider range.</source>
        <translation>Versuchen Sie weniger Wörter, eine andere Klasse oder einen größeren Bereich.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>Each percentage is the similarity to the nearest of the examples.</source>
        <translation>Jeder Prozentwert ist die Ähnlichkeit zum nächsten der Beispiele.</translation>
    </message>
</context>
<context>
    <name>likeness::ReviewRow</name>
    <message>
        <source>Top results</source>
        <translation>Erste Ergebnisse</translation>
    </message>
    <message>
        <source>Missed models</source>
        <translation>Verfehlte Modelle</translation>
    </message>
    <message>
        <source>%3 %L4  ·  %1 of the top %2 in the class %5</source>
        <translation>%3 %L4  ·  %1 der ersten %2 in der Klasse %5</translation>
    </message>
    <message>
        <source>None missed</source>
        <translation>Keines verfehlt</translation>
    </message>
    <message>
        <source>%1 more of its class, at these ranks</source>
        <translation>%1 weitere der Klasse, auf diesen Rängen</translation>
    </message>
</context>
<context>
    <name>likeness::SavedSearchMenu</name>
    <message>
        <source>Save This Search…</source>
        <translation>Diese Suche speichern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Save This Search</source>
        <translation>Diese Suche speichern</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>A name for its examples, filter and method:</source>
        <translation>Ein Name für ihre Beispiele, ihren Filter und ihre Methode:</translation>
    </message>
</context>
<context>
    <name>likeness::SceneTools</name>
    <message>
        <source>Reset the view</source>
        <translation>Ansicht zurücksetzen</translation>
    </message>
    <message>
        <source>Standard views</source>
        <translation>Standardansichten</translation>
    </message>
    <message>
        <source>Show colours and textures</source>
        <translation>Farben und Texturen zeigen</translation>
    </message>
    <message>
        <source>Measure between two points</source>
        <translation>Zwischen zwei Punkten messen</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>Depth of the cross-section</source>
        <translation>Tiefe des Schnitts</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
</context>
<context>
    <name>likeness::SceneView</name>
    <message>
        <source>3-D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Arrow keys turn the models, plus and minus zoom, and Home resets the view.</source>
        <translation>Die Pfeiltasten drehen die Modelle, Plus und Minus zoomen, und Pos1 setzt die Ansicht zurück.</translation>
    </message>
    <message>
        <source>The 3-D view needs OpenGL 3.2, which this display does not offer.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.2, das diese Anzeige nicht bietet.</translation>
    </message>
</context>
<context>
    <name>likeness::ScoreView</name>
    <message>
        <source>See where it fails</source>
        <translation>Schwächen ansehen</translation>
    </message>
    <message>
        <source>In how many of the classes it is the best of the selected methods.</source>
        <translation>In wie vielen der Klassen sie die beste der gewählten Methoden ist.</translation>
    </message>
</context>
<context>
    <name>likeness::ScoresPage</name>
    <message>
        <source>Scoring</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Compare descriptors and measures</source>
        <translation>Deskriptoren und Maße vergleichen</translation>
    </message>
    <message>
        <source>Run one of the studies on the left, or tick at least one descriptor and one measure. Every model with a class then searches the collection under each pairing.</source>
        <translation>Starten Sie links eine der Studien, oder wählen Sie mindestens einen Deskriptor und ein Maß. Jedes Modell mit einer Klasse dient dann mit jeder Paarung als Anfrage an die Sammlung.</translation>
    </message>
    <message>
        <source>Run the quick study</source>
        <translation>Kurzstudie starten</translation>
    </message>
</context>
<context>
    <name>likeness::SelectionPanel</name>
    <message>
        <source>Class for the selection</source>
        <translation>Klasse für die Auswahl</translation>
    </message>
    <message>
        <source>Set class</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>New or existing class</source>
        <translation>Neue oder vorhandene Klasse</translation>
    </message>
    <message>
        <source>More for the selection</source>
        <translation>Mehr zur Auswahl</translation>
    </message>
    <message>
        <source>Selected models</source>
        <translation>Ausgewählte Modelle</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Click a model or a line of the legend, or hold Shift and draw around some models. You can then explore them, or give them a class.</source>
        <translation>Klicken Sie auf ein Modell oder eine Zeile der Legende, oder umfahren Sie Modelle bei gedrückter Umschalttaste. Dann können Sie sie erkunden oder ihnen eine Klasse geben.</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Ähnliche finden</translation>
    </message>
    <message>
        <source>Show in Explore</source>
        <translation>In „Erkunden“ zeigen</translation>
    </message>
    <message>
        <source>Set Class</source>
        <translation>Klassenzuweisung</translation>
    </message>
    <message>
        <source>Find Similar</source>
        <translation>Ähnliche finden</translation>
    </message>
</context>
<context>
    <name>likeness::SetupPanel</name>
    <message>
        <source>Run a study</source>
        <translation>Studie starten</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>A few of the best descriptors and measures</source>
        <translation>Einige der besten Deskriptoren und Maße</translation>
    </message>
    <message>
        <source>Gregor</source>
        <translation>Gregor</translation>
    </message>
    <message>
        <source>Fig. 1 of Gregor et al. 2015: 17 descriptors under 14 measures</source>
        <translation>Abb. 1 aus Gregor et al. 2015: 17 Deskriptoren mit 14 Maßen</translation>
    </message>
    <message>
        <source>Goodall</source>
        <translation>Goodall</translation>
    </message>
    <message>
        <source>Goodall et al. 2005, by the paper&apos;s own protocol. Select the L2 column for its Table 2, and the d2 row for its Table 4.</source>
        <translation>Goodall et al. 2005, nach dem Protokoll der Publikation. Wählen Sie die Spalte L2 für deren Tabelle 2 und die Zeile d2 für Tabelle 4.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Every descriptor under every measure</source>
        <translation>Jeder Deskriptor mit jedem Maß</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>p = </source>
        <translation>p = </translation>
    </message>
    <message>
        <source>Add this Lp</source>
        <translation>Lp hinzufügen</translation>
    </message>
    <message>
        <source>Descriptors %1</source>
        <translation>Deskriptoren %1</translation>
    </message>
    <message>
        <source>Measures %1</source>
        <translation>Maße %1</translation>
    </message>
    <message>
        <source>Descriptors or measures</source>
        <translation>Deskriptoren oder Maße</translation>
    </message>
</context>
<context>
    <name>likeness::SketchPad</name>
    <message>
        <source>Sketch pad</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>The arrow keys move the pen, and Space lowers or lifts it.</source>
        <translation>Die Pfeiltasten bewegen den Stift, und die Leertaste senkt oder hebt ihn.</translation>
    </message>
</context>
<context>
    <name>likeness::StartPage</name>
    <message>
        <source>Likeness</source>
        <translation>Likeness</translation>
    </message>
    <message>
        <source>Find the objects in a collection that look alike.</source>
        <translation>Finden Sie die Objekte einer Sammlung, die einander ähneln.</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Try the sample collection</source>
        <translation>Beispielsammlung ausprobieren</translation>
    </message>
    <message>
        <source>Synthetic artefacts that Likeness generates. None depicts a real object.</source>
        <translation>Synthetische Objekte, die Likeness erzeugt. Keines zeigt ein echtes Objekt.</translation>
    </message>
    <message>
        <source>Recent collections</source>
        <translation>Zuletzt geöffnete Sammlungen</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Ort angeben…</translation>
    </message>
    <message>
        <source>Remove from This List</source>
        <translation>Aus dieser Liste entfernen</translation>
    </message>
    <message>
        <source>Drop a folder of 3-D scans here</source>
        <translation>Ordner mit 3D-Scans hierher ziehen</translation>
    </message>
    <message>
        <source>Your files are only read, never changed or moved.</source>
        <translation>Ihre Dateien werden nur gelesen, nie geändert oder verschoben.</translation>
    </message>
    <message>
        <source>Where should Likeness look for “%1”?</source>
        <translation>Wo soll Likeness nach „%1“ suchen?</translation>
    </message>
    <message>
        <source>Open or drop the folder to search in.</source>
        <translation>Öffnen Sie den zu durchsuchenden Ordner, oder ziehen Sie ihn hierher.</translation>
    </message>
</context>
<context>
    <name>likeness::StateView</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>likeness::StatusBar</name>
    <message>
        <source>Indexing was stopped. Resume</source>
        <translation>Indexierung angehalten. Fortsetzen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Likeness matches whole objects by their shape. It ignores colour, and does not fit sherds to vessels.</source>
        <translation>Likeness vergleicht ganze Objekte nach ihrer Form. Es ignoriert die Farbe und ordnet Scherben keinen Gefäßen zu.</translation>
    </message>
    <message>
        <source>These samples are synthetic: none depicts a real object.</source>
        <translation>Diese Beispiele sind synthetisch: Keines zeigt ein echtes Objekt.</translation>
    </message>
</context>
<context>
    <name>likeness::SuggestionsView</name>
    <message>
        <source>Suggested class for %1</source>
        <translation>Klassenvorschlag für %1</translation>
    </message>
    <message>
        <source>Suggested in place of %1</source>
        <translation>Vorschlag anstelle von %1</translation>
    </message>
    <message>
        <source>%1%, confident</source>
        <translation>%1&#xa0;%, sicher</translation>
    </message>
    <message>
        <source>%1%, uncertain</source>
        <translation>%1&#xa0;%, unsicher</translation>
    </message>
    <message>
        <source>Neighbours of this class</source>
        <translation>Nachbarn aus dieser Klasse</translation>
    </message>
    <message>
        <source>%1% similar</source>
        <translation>%1&#xa0;% ähnlich</translation>
    </message>
    <message>
        <source>Its class</source>
        <translation>Jetzige Klasse</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Einordnung</translation>
    </message>
    <message>
        <source>How strongly the model&apos;s nearest neighbours in shape speak for this class.</source>
        <translation>Wie deutlich die formähnlichsten Nachbarn des Modells für diese Klasse sprechen.</translation>
    </message>
</context>
<context>
    <name>likeness::TaskDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>likeness::Text</name>
    <message>
        <source>&quot;%1&quot; must be one of %2, not &quot;%3&quot;.</source>
        <translation>„%1“ muss eines von %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;, nor any other.</source>
        <translation>Es gibt weder den Parameter „%1“ noch einen anderen.</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;. Choose from: %2.</source>
        <translation>Den Parameter „%1“ gibt es nicht. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Suggesting classes</source>
        <translation>Klassen vorschlagen</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Simulating feedback</source>
        <translation>Relevanz-Feedback simulieren</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Karte anordnen</translation>
    </message>
    <message>
        <source>A search needs at least one model to look like.</source>
        <translation>Eine Suche braucht mindestens ein Modell als Vorbild.</translation>
    </message>
    <message>
        <source>A model cannot be both liked and unliked.</source>
        <translation>Ein Modell kann nicht zugleich Beispiel und Gegenbeispiel sein.</translation>
    </message>
    <message>
        <source>Area to volume</source>
        <translation>Fläche zu Volumen</translation>
    </message>
    <message>
        <source>Surface area over enclosed volume: one number, large for small or thin objects.</source>
        <translation>Oberfläche geteilt durch umschlossenes Volumen: eine Zahl, groß bei kleinen oder dünnen Objekten.</translation>
    </message>
    <message>
        <source>Volume of an open mesh is measured from</source>
        <translation>Bezugspunkt für das Volumen offener Meshes</translation>
    </message>
    <message>
        <source>Its centroid</source>
        <translation>Der Schwerpunkt</translation>
    </message>
    <message>
        <source>The file&apos;s origin</source>
        <translation>Der Ursprung der Datei</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Harmonic bands</source>
        <translation>Harmonische Bänder</translation>
    </message>
    <message>
        <source>Pixels along an image&apos;s side</source>
        <translation>Pixel je Bildseite</translation>
    </message>
    <message>
        <source>Highest frequency of a depth image</source>
        <translation>Höchste Frequenz eines Tiefenbilds</translation>
    </message>
    <message>
        <source>Coefficients for each outline</source>
        <translation>Koeffizienten je Umriss</translation>
    </message>
    <message>
        <source>Rays along a cube&apos;s edge</source>
        <translation>Strahlen je Würfelkante</translation>
    </message>
    <message>
        <source>Cells along an edge</source>
        <translation>Zellen je Kante</translation>
    </message>
    <message>
        <source>Cords lead to</source>
        <translation>Endpunkte der Sehnen</translation>
    </message>
    <message>
        <source>Points spread evenly by area</source>
        <translation>Gleichmäßig über die Fläche verteilt</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Eckpunkte</translation>
    </message>
    <message>
        <source>Centres of triangles</source>
        <translation>Dreiecksmitten</translation>
    </message>
    <message>
        <source>Cords</source>
        <translation>Sehnen</translation>
    </message>
    <message>
        <source>The lengths and angles of lines from the centre to the surface, in coarse steps.</source>
        <translation>Längen und Winkel der Strecken vom Zentrum zur Oberfläche, in groben Stufen.</translation>
    </message>
    <message>
        <source>Cord lengths</source>
        <translation>Sehnenlängen</translation>
    </message>
    <message>
        <source>How far the surface lies from the centre.</source>
        <translation>Wie weit die Oberfläche vom Zentrum entfernt liegt.</translation>
    </message>
    <message>
        <source>Cord angles to axis 1</source>
        <translation>Sehnenwinkel zu Achse 1</translation>
    </message>
    <message>
        <source>At what angles to the longest axis the surface lies.</source>
        <translation>In welchen Winkeln zur längsten Achse die Oberfläche liegt.</translation>
    </message>
    <message>
        <source>Cord angles to axis 2</source>
        <translation>Sehnenwinkel zu Achse 2</translation>
    </message>
    <message>
        <source>At what angles to the second longest axis the surface lies.</source>
        <translation>In welchen Winkeln zur zweitlängsten Achse die Oberfläche liegt.</translation>
    </message>
    <message>
        <source>Cord histogram</source>
        <translation>Sehnenhistogramm</translation>
    </message>
    <message>
        <source>The lengths and angles of lines from the centre to the surface, in fine steps.</source>
        <translation>Längen und Winkel der Strecken vom Zentrum zur Oberfläche, in feinen Stufen.</translation>
    </message>
    <message>
        <source>Depth buffers</source>
        <translation>Tiefenbilder</translation>
    </message>
    <message>
        <source>The coarse relief of the object, seen from its six sides.</source>
        <translation>Das grobe Relief des Objekts, von seinen sechs Seiten gesehen.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Ausdehnung</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Momente</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>Hybrid</translation>
    </message>
    <message>
        <source>Descriptor %1: %2</source>
        <translation>Deskriptor %1: %2</translation>
    </message>
    <message>
        <source>There is no descriptor &quot;%1&quot;. Choose from: %2.</source>
        <translation>Den Deskriptor „%1“ gibt es nicht. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The feature vectors are not all of one length.</source>
        <translation>Die Merkmalsvektoren sind nicht alle gleich lang.</translation>
    </message>
    <message>
        <source>DESIRE</source>
        <translation>DESIRE</translation>
    </message>
    <message>
        <source>Depth buffers, silhouettes and ray harmonics joined: the best of the papers&apos; descriptors.</source>
        <translation>Tiefenbilder, Silhouetten und Strahlenharmonische vereint: der beste Deskriptor der Publikationen.</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>How far the surface reaches from the centre along a few evenly spread directions.</source>
        <translation>Wie weit die Oberfläche in einigen gleichmäßig verteilten Richtungen vom Zentrum reicht.</translation>
    </message>
    <message>
        <source>Subdivisions of the icosahedron</source>
        <translation>Unterteilungen des Ikosaeders</translation>
    </message>
    <message>
        <source>Surface moments</source>
        <translation>Oberflächenmomente</translation>
    </message>
    <message>
        <source>Statistical moments of how the surface is spread about the centre.</source>
        <translation>Statistische Momente der Verteilung der Oberfläche um das Zentrum.</translation>
    </message>
    <message>
        <source>Highest order</source>
        <translation>Höchste Ordnung</translation>
    </message>
    <message>
        <source>Ray harmonics</source>
        <translation>Strahlenharmonische</translation>
    </message>
    <message>
        <source>How far the surface reaches from the centre in every direction, as a spectrum.</source>
        <translation>Wie weit die Oberfläche in jeder Richtung vom Zentrum reicht, als Spektrum.</translation>
    </message>
    <message>
        <source>Shading harmonics</source>
        <translation>Schattierungsharmonische</translation>
    </message>
    <message>
        <source>How squarely the outer surface faces the centre in every direction, as a spectrum.</source>
        <translation>Wie frontal die Außenfläche in jeder Richtung zum Zentrum steht, als Spektrum.</translation>
    </message>
    <message>
        <source>Complex harmonics</source>
        <translation>Komplexe Harmonische</translation>
    </message>
    <message>
        <source>The reach and the slope of the outer surface together, as one spectrum.</source>
        <translation>Reichweite und Neigung der Außenfläche zusammen, als ein Spektrum.</translation>
    </message>
    <message>
        <source>Ray moments</source>
        <translation>Strahlenmomente</translation>
    </message>
    <message>
        <source>Statistical moments of how far the surface reaches in every direction.</source>
        <translation>Statistische Momente der Reichweite der Oberfläche in jeder Richtung.</translation>
    </message>
    <message>
        <source>Sector volumes</source>
        <translation>Sektorvolumen</translation>
    </message>
    <message>
        <source>How much volume lies in each direction from the centre. Meant for closed meshes.</source>
        <translation>Wie viel Volumen in jeder Richtung vom Zentrum liegt. Für geschlossene Meshes gedacht.</translation>
    </message>
    <message>
        <source>A stored shape feature is damaged.</source>
        <translation>Ein gespeichertes Formmerkmal ist beschädigt.</translation>
    </message>
    <message>
        <source>Shape distribution</source>
        <translation>Formverteilung</translation>
    </message>
    <message>
        <source>How far apart random points of the surface lie, in fine steps.</source>
        <translation>Wie weit zufällige Punkte der Oberfläche auseinanderliegen, in feinen Stufen.</translation>
    </message>
    <message>
        <source>Shape D2</source>
        <translation>Form D2</translation>
    </message>
    <message>
        <source>How far apart random points of the surface lie, in coarser steps.</source>
        <translation>Wie weit zufällige Punkte der Oberfläche auseinanderliegen, in gröberen Stufen.</translation>
    </message>
    <message>
        <source>Shape spectrum</source>
        <translation>Formspektrum</translation>
    </message>
    <message>
        <source>How much of the surface is domed, ridged, saddle-shaped, hollow or flat.</source>
        <translation>Wie viel der Oberfläche gewölbt, gratförmig, sattelförmig, hohl oder eben ist.</translation>
    </message>
    <message>
        <source>Shell harmonics</source>
        <translation>Schalenharmonische</translation>
    </message>
    <message>
        <source>How the surface crosses each of some nested spheres, however they are turned.</source>
        <translation>Wie die Oberfläche ineinanderliegende Kugeln schneidet, gleich wie diese gedreht sind.</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Schalen</translation>
    </message>
    <message>
        <source>Silhouettes</source>
        <translation>Silhouetten</translation>
    </message>
    <message>
        <source>The outline of the object from the front, the side and the top.</source>
        <translation>Der Umriss des Objekts von vorn, von der Seite und von oben.</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Voxel</translation>
    </message>
    <message>
        <source>How much of the surface lies in each cell of a coarse grid.</source>
        <translation>Wie viel der Oberfläche in jeder Zelle eines groben Gitters liegt.</translation>
    </message>
    <message>
        <source>The grid fills</source>
        <translation>Das Gitter füllt</translation>
    </message>
    <message>
        <source>The tightest cube</source>
        <translation>Den kleinsten Würfel</translation>
    </message>
    <message>
        <source>The bounding box</source>
        <translation>Den Hüllquader</translation>
    </message>
    <message>
        <source>Rotation-invariant voxels</source>
        <translation>Rotationsinvariante Voxel</translation>
    </message>
    <message>
        <source>How the surface fills a grid, pooled so that quarter turns make no difference.</source>
        <translation>Wie die Oberfläche ein Gitter füllt, so zusammengefasst, dass Vierteldrehungen nichts ändern.</translation>
    </message>
    <message>
        <source>Voxel spectrum</source>
        <translation>Voxelspektrum</translation>
    </message>
    <message>
        <source>The coarse pattern in which the surface fills a grid, wherever in the grid it lies.</source>
        <translation>Das grobe Muster, in dem die Oberfläche ein Gitter füllt, gleich wo im Gitter sie liegt.</translation>
    </message>
    <message>
        <source>Highest frequency</source>
        <translation>Höchste Frequenz</translation>
    </message>
    <message>
        <source>No outline was found. The picture should show one whole object on a plain background.</source>
        <translation>Es wurde kein Umriss gefunden. Das Bild sollte ein einzelnes ganzes Objekt vor einfarbigem Hintergrund zeigen.</translation>
    </message>
    <message>
        <source>Scoring methods</source>
        <translation>Methoden bewerten</translation>
    </message>
    <message>
        <source>The classes make %1 pairs of a query and a relevant model, and the limit is %2. Use finer classes.</source>
        <translation>Die Klassen ergeben %1 Paare aus Anfrage und relevantem Modell, die Grenze liegt bei %2. Verwenden Sie feinere Klassen.</translation>
    </message>
    <message>
        <source>Comparing rankings</source>
        <translation>Rangfolgen vergleichen</translation>
    </message>
    <message>
        <source>There is nothing to score, because no class has %1 models or more. Give labels in a .cla file, or in a CSV file with &quot;file&quot; and &quot;class&quot; columns.</source>
        <translation>Es gibt nichts zu bewerten, weil keine Klasse mindestens %1 Modelle hat. Geben Sie Labels in einer .cla-Datei oder einer CSV-Datei mit den Spalten „file“ und „class“ an.</translation>
    </message>
    <message>
        <source>Scoring queries</source>
        <translation>Anfragen bewerten</translation>
    </message>
    <message>
        <source>The labels are for %1 models, but the distances for %2.</source>
        <translation>Die Labels gelten für %1 Modelle, die Distanzen aber für %2.</translation>
    </message>
    <message>
        <source>A confusion matrix can have at most %1 classes.</source>
        <translation>Eine Konfusionsmatrix kann höchstens %1 Klassen haben.</translation>
    </message>
    <message>
        <source>None of the methods to combine is applicable.</source>
        <translation>Keine der zu kombinierenden Methoden ist anwendbar.</translation>
    </message>
    <message>
        <source>The search for the best combination needs two classes or more.</source>
        <translation>Die Suche nach der besten Kombination braucht mindestens zwei Klassen.</translation>
    </message>
    <message>
        <source>Only single terms, such as shape or dsr:l1, can be combined, and %1 is not one.</source>
        <translation>Nur einzelne Terme wie shape oder dsr:l1 lassen sich kombinieren, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>Searching for the best combination</source>
        <translation>Beste Kombination suchen</translation>
    </message>
    <message>
        <source>A table of fusions needs a measure, and from 2 to %1 descriptors.</source>
        <translation>Eine Fusionstabelle braucht ein Maß und 2 bis %1 Deskriptoren.</translation>
    </message>
    <message>
        <source>Cross-validation needs two classes or more.</source>
        <translation>Die Kreuzvalidierung braucht mindestens zwei Klassen.</translation>
    </message>
    <message>
        <source>Scoring fusions</source>
        <translation>Fusionen bewerten</translation>
    </message>
    <message>
        <source>NN</source>
        <translation>NN</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>Nächster Nachbar</translation>
    </message>
    <message>
        <source>How often the nearest other model is of the query&apos;s class.</source>
        <translation>Wie oft das nächste andere Modell zur Klasse der Anfrage gehört.</translation>
    </message>
    <message>
        <source>FT</source>
        <translation>FT</translation>
    </message>
    <message>
        <source>First tier</source>
        <translation>First Tier</translation>
    </message>
    <message>
        <source>The share of the query&apos;s class found in a list as long as that class. Also called R-precision.</source>
        <translation>Der Anteil der Klasse der Anfrage in einer Liste, die so lang ist wie diese Klasse. Auch R-Precision genannt.</translation>
    </message>
    <message>
        <source>ST</source>
        <translation>ST</translation>
    </message>
    <message>
        <source>Second tier</source>
        <translation>Second Tier</translation>
    </message>
    <message>
        <source>The share of the query&apos;s class found in a list twice as long as that class.</source>
        <translation>Der Anteil der Klasse der Anfrage in einer Liste, die doppelt so lang ist wie diese Klasse.</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>E-measure</source>
        <translation>E-Maß</translation>
    </message>
    <message>
        <source>Precision and recall in the first 32 results. Goodall&apos;s protocol weights precision more.</source>
        <translation>Precision und Recall in den ersten 32 Ergebnissen. Goodalls Protokoll gewichtet die Precision stärker.</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>F-measure</source>
        <translation>F-Maß</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall in the first 32 results.</source>
        <translation>Das harmonische Mittel aus Precision und Recall in den ersten 32 Ergebnissen.</translation>
    </message>
    <message>
        <source>DCG</source>
        <translation>DCG</translation>
    </message>
    <message>
        <source>Discounted cumulative gain</source>
        <translation>Discounted Cumulative Gain</translation>
    </message>
    <message>
        <source>Credit for each model of the query&apos;s class, the more the earlier it comes.</source>
        <translation>Punkte für jedes Modell aus der Klasse der Anfrage, umso mehr, je früher es kommt.</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>Mean average precision</source>
        <translation>Mean Average Precision</translation>
    </message>
    <message>
        <source>The mean of the precision at each model of the query&apos;s class.</source>
        <translation>Das Mittel der Precision bei jedem Modell aus der Klasse der Anfrage.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Deskriptor</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>An empty cell is not applicable.</source>
        <translation>Eine leere Zelle bedeutet „nicht anwendbar“.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Scores of each class, worst first</source>
        <translation>Kennzahlen jeder Klasse, schlechteste zuerst</translation>
    </message>
    <message>
        <source>Precision at each level of recall, for each class</source>
        <translation>Precision auf jeder Recall-Stufe, je Klasse</translation>
    </message>
    <message>
        <source>Scores of each query</source>
        <translation>Kennzahlen jeder Anfrage</translation>
    </message>
    <message>
        <source>Precision at each level of recall, for each query</source>
        <translation>Precision auf jeder Recall-Stufe, je Anfrage</translation>
    </message>
    <message>
        <source>What fills the first tier of each class</source>
        <translation>Was den First Tier jeder Klasse füllt</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Where nothing is named, the models found are distractors.</source>
        <translation>Wo nichts genannt ist, sind die gefundenen Modelle Distraktoren.</translation>
    </message>
    <message>
        <source>Rank correlation</source>
        <translation>Rangkorrelation</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Relevant</source>
        <translation>Relevant</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>Kendall</source>
        <translation>Kendall</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>Top %1</translation>
    </message>
    <message>
        <source>&quot;Relevant&quot; is Spearman&apos;s coefficient over the ranks of relevant models, as in the tiles of Gregor&apos;s Fig. 3. The others compare whole lists.</source>
        <translation>„Relevant“ ist Spearmans Koeffizient über die Ränge der relevanten Modelle, wie in den Kacheln von Gregors Abb. 3. Die anderen vergleichen ganze Listen.</translation>
    </message>
    <message>
        <source>Relevant models by their ranks under two methods, as in Gregor&apos;s Fig. 3</source>
        <translation>Relevante Modelle nach ihren Rängen bei zwei Methoden, wie in Gregors Abb. 3</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Other rank</source>
        <translation>Anderer Rang</translation>
    </message>
    <message>
        <source>Bin width</source>
        <translation>Intervallbreite</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>A bin is named by its first ranks, and empty bins are left out.</source>
        <translation>Ein Intervall ist nach seinen ersten Rängen benannt, und leere Intervalle entfallen.</translation>
    </message>
    <message>
        <source>%1 of fused descriptors, as in Gregor&apos;s Fig. 2</source>
        <translation>%1 fusionierter Deskriptoren, wie in Gregors Abb. 2</translation>
    </message>
    <message>
        <source>Descriptors</source>
        <translation>Deskriptoren</translation>
    </message>
    <message>
        <source>Under &quot;best&quot; each descriptor has its own best measure, picked on the queries that are scored. Under &quot;best-cv&quot; it is picked on other classes.</source>
        <translation>Unter „best“ hat jeder Deskriptor sein bestes Maß, gewählt anhand der bewerteten Anfragen. Unter „best-cv“ wird es anhand anderer Klassen gewählt.</translation>
    </message>
    <message>
        <source>%1: mean over the fusions, by normalisation</source>
        <translation>%1: Mittel über die Fusionen, nach Normalisierung</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>%1 of two measures fused over one descriptor</source>
        <translation>%1 zweier Maße, fusioniert auf einem Deskriptor</translation>
    </message>
    <message>
        <source>Best pair</source>
        <translation>Bestes Paar</translation>
    </message>
    <message>
        <source>One measure</source>
        <translation>Ein Maß</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Corrected p</source>
        <translation>p korrigiert</translation>
    </message>
    <message>
        <source>Each class is scored with the measure, and the pair, that is best on other classes.</source>
        <translation>Jede Klasse wird mit dem Maß und dem Paar bewertet, das bei anderen Klassen am besten ist.</translation>
    </message>
    <message>
        <source>The best combination found</source>
        <translation>Die beste gefundene Kombination</translation>
    </message>
    <message>
        <source>Scored on</source>
        <translation>Bewertet auf</translation>
    </message>
    <message>
        <source>Expect the held-out scores: there, each class is scored with the combination that the search chose without it.</source>
        <translation>Zu erwarten sind die kreuzvalidierten Werte: Dort wird jede Klasse mit der Kombination bewertet, die die Suche ohne sie gewählt hat.</translation>
    </message>
    <message>
        <source>%1 by descriptor and measure, as in Gregor&apos;s Fig. 1</source>
        <translation>%1 nach Deskriptor und Maß, wie in Gregors Abb. 1</translation>
    </message>
    <message>
        <source>%1 by descriptor and measure</source>
        <translation>%1 nach Deskriptor und Maß</translation>
    </message>
    <message>
        <source>%1: corrected p-value of each measure against its row&apos;s best</source>
        <translation>%1: korrigierter p-Wert jedes Maßes gegen das beste seiner Zeile</translation>
    </message>
    <message>
        <source>%1: how the measures stand</source>
        <translation>%1: Abschneiden der Maße</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Top 3</source>
        <translation>Top 3</translation>
    </message>
    <message>
        <source>Each descriptor on each collection is one case. A measure&apos;s column counts the cases in which the row&apos;s measure beats it.</source>
        <translation>Jeder Deskriptor auf jeder Sammlung ist ein Fall. Die Spalte eines Maßes zählt die Fälle, in denen das Maß der Zeile es schlägt.</translation>
    </message>
    <message>
        <source>%1: mean over each family of descriptors</source>
        <translation>%1: Mittel je Deskriptorfamilie</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>%1: the best method for each class</source>
        <translation>%1: die beste Methode für jede Klasse</translation>
    </message>
    <message>
        <source>As picked</source>
        <translation>Wie gewählt</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Kreuzvalidiert</translation>
    </message>
    <message>
        <source>Overall best</source>
        <translation>Insgesamt beste</translation>
    </message>
    <message>
        <source>&quot;Held out&quot; scores each query with the method that is best on its classmates. The last row is the mean, and names the method that is best overall.</source>
        <translation>„Kreuzvalidiert“ bewertet jede Anfrage mit der Methode, die beim Rest ihrer Klasse am besten ist. Die letzte Zeile ist das Mittel und nennt die insgesamt beste Methode.</translation>
    </message>
    <message>
        <source>%1 as one parameter changes</source>
        <translation>%1 in Abhängigkeit von einem Parameter</translation>
    </message>
    <message>
        <source>None of the descriptors has a parameter &quot;%1&quot;.</source>
        <translation>Keiner der Deskriptoren hat einen Parameter „%1“.</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Nicht anwendbar</translation>
    </message>
    <message>
        <source>% of classes</source>
        <translation>% der Klassen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Descriptors under %1, as in Goodall&apos;s Table 2</source>
        <translation>Deskriptoren mit %1, wie in Goodalls Tabelle 2</translation>
    </message>
    <message>
        <source>Measures on %1, as in Goodall&apos;s Table 4</source>
        <translation>Maße auf %1, wie in Goodalls Tabelle 4</translation>
    </message>
    <message>
        <source>95% bootstrap confidence intervals</source>
        <translation>95-%-Konfidenzintervalle (Bootstrap)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>%1: paired t-tests</source>
        <translation>%1: gepaarte t-Tests</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Holm&apos;s correction covers all the pairs.</source>
        <translation>Die Holm-Korrektur umfasst alle Paare.</translation>
    </message>
    <message>
        <source>Precision at each level of recall</source>
        <translation>Precision auf jeder Recall-Stufe</translation>
    </message>
    <message>
        <source>every score of every method</source>
        <translation>alle Kennzahlen jeder Methode</translation>
    </message>
    <message>
        <source>bootstrap confidence intervals</source>
        <translation>Bootstrap-Konfidenzintervalle</translation>
    </message>
    <message>
        <source>precision against recall</source>
        <translation>Precision gegen Recall</translation>
    </message>
    <message>
        <source>scores of each class</source>
        <translation>Kennzahlen jeder Klasse</translation>
    </message>
    <message>
        <source>scores of each query</source>
        <translation>Kennzahlen jeder Anfrage</translation>
    </message>
    <message>
        <source>a curve for each class</source>
        <translation>eine Kurve je Klasse</translation>
    </message>
    <message>
        <source>a curve for each query</source>
        <translation>eine Kurve je Anfrage</translation>
    </message>
    <message>
        <source>what classes are mistaken for</source>
        <translation>womit Klassen verwechselt werden</translation>
    </message>
    <message>
        <source>paired significance tests</source>
        <translation>gepaarte Signifikanztests</translation>
    </message>
    <message>
        <source>Spearman, Kendall and overlap</source>
        <translation>Spearman, Kendall und Überlappung</translation>
    </message>
    <message>
        <source>the data of Gregor&apos;s Fig. 3</source>
        <translation>die Daten von Gregors Abb. 3</translation>
    </message>
    <message>
        <source>descriptors by measures</source>
        <translation>Deskriptoren nach Maßen</translation>
    </message>
    <message>
        <source>the grid&apos;s cells against their row&apos;s best</source>
        <translation>die Zellen des Rasters gegen die beste ihrer Zeile</translation>
    </message>
    <message>
        <source>wins, top threes and pairwise wins</source>
        <translation>Siege, Plätze unter den ersten drei und paarweise Siege</translation>
    </message>
    <message>
        <source>measures by family of descriptor</source>
        <translation>Maße nach Deskriptorfamilie</translation>
    </message>
    <message>
        <source>Goodall&apos;s Table 2</source>
        <translation>Goodalls Tabelle 2</translation>
    </message>
    <message>
        <source>Goodall&apos;s Table 4</source>
        <translation>Goodalls Tabelle 4</translation>
    </message>
    <message>
        <source>the best method for each class</source>
        <translation>die beste Methode für jede Klasse</translation>
    </message>
    <message>
        <source>two measures on one descriptor</source>
        <translation>zwei Maße auf einem Deskriptor</translation>
    </message>
    <message>
        <source>Gregor&apos;s Fig. 2</source>
        <translation>Gregors Abb. 2</translation>
    </message>
    <message>
        <source>fusions under each normalisation</source>
        <translation>Fusionen mit jeder Normalisierung</translation>
    </message>
    <message>
        <source>a search for the best combination</source>
        <translation>eine Suche nach der besten Kombination</translation>
    </message>
    <message>
        <source>scores as one parameter changes</source>
        <translation>Kennzahlen in Abhängigkeit von einem Parameter</translation>
    </message>
    <message>
        <source>two methods or more</source>
        <translation>mindestens zwei Methoden</translation>
    </message>
    <message>
        <source>from 2 to %1 methods</source>
        <translation>2 bis %1 Methoden</translation>
    </message>
    <message>
        <source>descriptors, or methods of one term without re-ranking</source>
        <translation>Deskriptoren oder Methoden aus einem Term ohne Re-Ranking</translation>
    </message>
    <message>
        <source>descriptors and measures</source>
        <translation>Deskriptoren und Maße</translation>
    </message>
    <message>
        <source>from 2 to %1 descriptors, without re-ranking</source>
        <translation>2 bis %1 Deskriptoren ohne Re-Ranking</translation>
    </message>
    <message>
        <source>a parameter to sweep</source>
        <translation>einen zu variierenden Parameter</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. The tables are %2.</source>
        <translation>Die Tabelle „%1“ gibt es nicht. Die Tabellen sind %2.</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; needs %2.</source>
        <translation>Die Tabelle „%1“ braucht %2.</translation>
    </message>
    <message>
        <source>A classification must start with &quot;PSB 1&quot;.</source>
        <translation>Eine Klassifikation muss mit „PSB 1“ beginnen.</translation>
    </message>
    <message>
        <source>Expected the number of classes and the number of models.</source>
        <translation>Erwartet wurden die Zahl der Klassen und die Zahl der Modelle.</translation>
    </message>
    <message>
        <source>Expected a class, its parent and its number of models.</source>
        <translation>Erwartet wurden eine Klasse, ihre Oberklasse und die Zahl ihrer Modelle.</translation>
    </message>
    <message>
        <source>The file ends before its first class.</source>
        <translation>Die Datei endet vor ihrer ersten Klasse.</translation>
    </message>
    <message>
        <source>The file ends after %1 of the %2 models that its header counts.</source>
        <translation>Die Datei endet nach %1 der %2 Modelle, die ihr Kopf angibt.</translation>
    </message>
    <message>
        <source>The class %1 should have %2 models, but %3 follow it.</source>
        <translation>Die Klasse %1 sollte %2 Modelle haben, es folgen aber %3.</translation>
    </message>
    <message>
        <source>A class&apos;s line must end with its number of models.</source>
        <translation>Die Zeile einer Klasse muss mit der Zahl ihrer Modelle enden.</translation>
    </message>
    <message>
        <source>The class and its ancestors have names of over %1 letters in all.</source>
        <translation>Die Namen der Klasse und ihrer Oberklassen haben zusammen mehr als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 cells.</source>
        <translation>Die Tabelle überschreitet die Grenze von %1 Zellen.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put quotes around any value with &quot;%1&quot;.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile. Setzen Sie jeden Wert mit „%1“ in gerade Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 has no header row with a &quot;%2&quot; column.</source>
        <translation>%1 hat keine Kopfzeile mit einer Spalte „%2“.</translation>
    </message>
    <message>
        <source>A quote is never closed.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Its name, or a folder&apos;s above it, is not UTF-8 text. Rename it.</source>
        <translation>Ihr Name oder der eines übergeordneten Ordners ist kein UTF-8-Text. Ändern Sie ihn.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Dies ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 GiB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 GiB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>%1 has no &quot;class&quot; column.</source>
        <translation>%1 hat keine Spalte „class“.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Give its folder too.</source>
        <translation>%1 könnte %2 oder %3 sein. Geben Sie auch den Ordner an.</translation>
    </message>
    <message>
        <source>%1 is in two classes, %2 and %3.</source>
        <translation>%1 steht in zwei Klassen, %2 und %3.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file.</source>
        <translation>Es ist eine Pipe oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>it is an archive, such as .npz. Save one array with numpy.save.</source>
        <translation>Es ist ein Archiv, etwa .npz. Speichern Sie ein einzelnes Array mit numpy.save.</translation>
    </message>
    <message>
        <source>it is not a NumPy .npy file.</source>
        <translation>Es ist keine .npy-Datei von NumPy.</translation>
    </message>
    <message>
        <source>its header is damaged or cut off.</source>
        <translation>Der Dateikopf ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>it does not hold plain real numbers. Save it with astype(&quot;float32&quot;).</source>
        <translation>Die Datei enthält keine einfachen reellen Zahlen. Speichern Sie sie mit astype(&quot;float32&quot;).</translation>
    </message>
    <message>
        <source>it has %1 dimensions, and should have two: one row for each vector.</source>
        <translation>Die Zahl der Dimensionen ist %1 statt zwei: eine Zeile je Vektor.</translation>
    </message>
    <message>
        <source>it is cut off: its header promises %1 × %2 values.</source>
        <translation>Die Datei ist abgeschnitten: Ihr Kopf kündigt %1 × %2 Werte an.</translation>
    </message>
    <message>
        <source>its rows hold no values.</source>
        <translation>Die Zeilen enthalten keine Werte.</translation>
    </message>
    <message>
        <source>the value at [%1, %2] is NaN, infinite or too large for float32.</source>
        <translation>Der Wert bei [%1, %2] ist NaN, unendlich oder zu groß für float32.</translation>
    </message>
    <message>
        <source>it is no NumPy file, and its %1 bytes are not N × N float32 values.</source>
        <translation>Es ist keine NumPy-Datei, und ihre %1 Bytes sind keine N × N float32-Werte.</translation>
    </message>
    <message>
        <source>a distance matrix is square, and this is %1 × %2.</source>
        <translation>Eine Distanzmatrix ist quadratisch, diese aber ist %1 × %2.</translation>
    </message>
    <message>
        <source>the value at [%1, %2] is NaN.</source>
        <translation>Der Wert bei [%1, %2] ist NaN.</translation>
    </message>
    <message>
        <source>It holds only lines or points, and no surface.</source>
        <translation>Die Datei enthält nur Linien oder Punkte und keine Oberfläche.</translation>
    </message>
    <message>
        <source>It holds no vertices and no faces.</source>
        <translation>Die Datei enthält weder Eckpunkte noch Flächen.</translation>
    </message>
    <message>
        <source>It is a point cloud: it has vertices but no faces, and so no surface.</source>
        <translation>Die Datei ist eine Punktwolke: Sie hat Eckpunkte, aber keine Flächen und somit keine Oberfläche.</translation>
    </message>
    <message>
        <source>Every face has a coordinate that is not a finite number.</source>
        <translation>Jede Fläche hat eine Koordinate, die keine endliche Zahl ist.</translation>
    </message>
    <message>
        <source>Its faces have no surface area.</source>
        <translation>Ihre Flächen haben keinen Flächeninhalt.</translation>
    </message>
    <message>
        <source>Triangles dropped because a coordinate is NaN or infinite: %1.</source>
        <translation>Verworfene Dreiecke, weil eine Koordinate NaN oder unendlich ist: %1.</translation>
    </message>
    <message>
        <source>It is %1 units across, outside the limits of %2 to %3.</source>
        <translation>Das Modell misst %1 Einheiten und liegt außerhalb der Grenzen von %2 bis %3.</translation>
    </message>
    <message>
        <source>The material file “%1” is missing.</source>
        <translation>Die Materialdatei „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The material file “%1” is damaged. %2</source>
        <translation>Die Materialdatei „%1“ ist beschädigt. %2</translation>
    </message>
    <message>
        <source>It holds only free-form (NURBS) surfaces. Export it as polygons.</source>
        <translation>Die Datei enthält nur Freiformflächen (NURBS). Exportieren Sie sie als Polygone.</translation>
    </message>
    <message>
        <source>Free-form (NURBS) surfaces were left out.</source>
        <translation>Freiformflächen (NURBS) wurden ausgelassen.</translation>
    </message>
    <message>
        <source>It is not an OFF file: it does not start with “OFF”.</source>
        <translation>Dies ist keine OFF-Datei: Sie beginnt nicht mit „OFF“.</translation>
    </message>
    <message>
        <source>Its vertices have %1 dimensions, not 3.</source>
        <translation>Ihre Eckpunkte haben %1 Dimensionen, nicht 3.</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>Eckpunkten</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>The file is cut off: it ends before its data does.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet vor dem Ende ihrer Daten.</translation>
    </message>
    <message>
        <source>The file is cut off, or its header is wrong: it ends after %1 of %2 %3.</source>
        <translation>Die Datei ist abgeschnitten, oder ihr Kopf ist falsch: Sie endet nach %1 von %2 %3.</translation>
    </message>
    <message>
        <source>The counts in its header disagree with its data: more follows the last declared face.</source>
        <translation>Die Anzahlen in ihrem Kopf passen nicht zu den Daten: Nach der letzten angegebenen Fläche folgt noch mehr.</translation>
    </message>
    <message>
        <source>A face&apos;s vertex index is out of range: it is %1, and there are %2 vertices, counted from %3.</source>
        <translation>Ein Eckpunktindex einer Fläche liegt außerhalb des Bereichs: Er ist %1, und es gibt %2 Eckpunkte, gezählt ab %3.</translation>
    </message>
    <message>
        <source>a PLY number type</source>
        <translation>ein PLY-Zahlentyp</translation>
    </message>
    <message>
        <source>Its vertices lack an x, y or z property.</source>
        <translation>Ihren Eckpunkten fehlt eine Eigenschaft x, y oder z.</translation>
    </message>
    <message>
        <source>Its faces lack a vertex_indices list.</source>
        <translation>Ihren Flächen fehlt eine Liste vertex_indices.</translation>
    </message>
    <message>
        <source>It is not a PLY file: it does not start with “ply”.</source>
        <translation>Dies ist keine PLY-Datei: Sie beginnt nicht mit „ply“.</translation>
    </message>
    <message>
        <source>a PLY encoding</source>
        <translation>eine PLY-Kodierung</translation>
    </message>
    <message>
        <source>records</source>
        <translation>Datensätzen</translation>
    </message>
    <message>
        <source>Its data is damaged: a list has %1 items.</source>
        <translation>Ihre Daten sind beschädigt: Eine Liste hat %1 Elemente.</translation>
    </message>
    <message>
        <source>It has more triangles than the limit of %1 million.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Millionen Dreiecken.</translation>
    </message>
    <message>
        <source>It has more vertices than the limit of %1 million.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Millionen Eckpunkten.</translation>
    </message>
    <message>
        <source>A face has more corners than the limit of %1.</source>
        <translation>Eine Fläche überschreitet die Grenze von %1 Ecken.</translation>
    </message>
    <message>
        <source>The file is cut off: it ends with no “endsolid”.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet ohne „endsolid“.</translation>
    </message>
    <message>
        <source>a facet&apos;s next vertex</source>
        <translation>der nächste Eckpunkt einer Facette</translation>
    </message>
    <message>
        <source>an STL keyword</source>
        <translation>ein STL-Schlüsselwort</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>eine Anzahl</translation>
    </message>
    <message>
        <source>Line %1 holds binary data where there should be text.</source>
        <translation>Zeile %1 enthält Binärdaten, wo Text stehen sollte.</translation>
    </message>
    <message>
        <source>The file is cut off: it ends inside line %1.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet mitten in Zeile %1.</translation>
    </message>
    <message>
        <source>Line %1 ends where there should be %2.</source>
        <translation>Zeile %1 endet, wo %2 stehen sollte.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where there should be %3.</source>
        <translation>Zeile %1 enthält „%2“, wo %3 stehen sollte.</translation>
    </message>
    <message>
        <source>A face of %1 corners is too tangled to cut into triangles.</source>
        <translation>Eine Fläche mit %1 Ecken ist zu verschlungen, um sie in Dreiecke zu zerlegen.</translation>
    </message>
    <message>
        <source>Its extension is none of a mesh format&apos;s: %1.</source>
        <translation>Ihre Endung gehört zu keinem Mesh-Format: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is a macOS companion file, not a mesh.</source>
        <translation>Dies ist eine Begleitdatei von macOS, kein Mesh.</translation>
    </message>
    <message>
        <source>It is a Git LFS pointer: the mesh itself was never fetched.</source>
        <translation>Dies ist ein Git-LFS-Verweis: Das Mesh selbst wurde nie geladen.</translation>
    </message>
    <message>
        <source>It is a web page (HTML) saved under a mesh&apos;s name.</source>
        <translation>Dies ist eine Webseite (HTML), gespeichert unter dem Namen eines Meshes.</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um die Datei zu lesen.</translation>
    </message>
    <message>
        <source>This format needs the program %1, which cannot be started: %2.</source>
        <translation>Dieses Format braucht das Programm %1, das sich nicht starten lässt: %2.</translation>
    </message>
    <message>
        <source>Reading it takes more memory than the limit for a file of its size.</source>
        <translation>Das Lesen braucht mehr Arbeitsspeicher, als für eine Datei dieser Größe erlaubt ist.</translation>
    </message>
    <message>
        <source>The reader program ended with status %1.</source>
        <translation>Das Leseprogramm endete mit Status %1.</translation>
    </message>
    <message>
        <source>Reading it takes longer than the limit for a file of its size.</source>
        <translation>Das Lesen dauert länger, als für eine Datei dieser Größe erlaubt ist.</translation>
    </message>
    <message>
        <source>The reader program was stopped from outside, perhaps for lack of memory.</source>
        <translation>Das Leseprogramm wurde von außen beendet, vielleicht aus Speichermangel.</translation>
    </message>
    <message>
        <source>It crashed the library that reads its format (%1), so it is probably damaged.</source>
        <translation>Die Datei hat die Komponente, die ihr Format liest, zum Absturz gebracht (%1) und ist daher wohl beschädigt.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>Es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>There is not enough memory to measure distances to this mesh.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um Abstände zu diesem Mesh zu messen.</translation>
    </message>
    <message>
        <source>%1 has two columns called &quot;%2&quot;. Rename one.</source>
        <translation>%1 hat zwei Spalten namens „%2“. Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>No column of %1 names any model. One must hold the names of their files.</source>
        <translation>Keine Spalte von %1 nennt ein Modell. Eine muss die Namen ihrer Dateien enthalten.</translation>
    </message>
    <message>
        <source>%1 has no header. Its first row must name the columns.</source>
        <translation>%1 hat keine Kopfzeile. Die erste Zeile muss die Spalten benennen.</translation>
    </message>
    <message>
        <source>The columns &quot;%1&quot; and &quot;%2&quot; name different models. Choose the key column.</source>
        <translation>Die Spalten „%1“ und „%2“ nennen verschiedene Modelle. Wählen Sie die Schlüsselspalte.</translation>
    </message>
    <message>
        <source>The row names no model.</source>
        <translation>Die Zeile nennt kein Modell.</translation>
    </message>
    <message>
        <source>No model has this name.</source>
        <translation>Kein Modell hat diesen Namen.</translation>
    </message>
    <message>
        <source>It could be %1 or %2.</source>
        <translation>Es könnte %1 oder %2 sein.</translation>
    </message>
    <message>
        <source>Line %1 describes the same model differently.</source>
        <translation>Zeile %1 beschreibt dasselbe Modell anders.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The file has changed since it was indexed. Update the library.</source>
        <translation>Die Datei hat sich seit der Indexierung geändert. Aktualisieren Sie die Bibliothek.</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; have no vector for %2. Import them again, for every model.</source>
        <translation>Die Merkmale „%1“ haben keinen Vektor für %2. Importieren Sie sie erneut, für alle Modelle.</translation>
    </message>
    <message>
        <source>Classes were taken from %1.</source>
        <translation>Die Klassen wurden aus %1 übernommen.</translation>
    </message>
    <message>
        <source>Classes were taken from the names of the folders.</source>
        <translation>Die Klassen wurden aus den Ordnernamen übernommen.</translation>
    </message>
    <message>
        <source>The folder offers no classes: it has no labels.csv, .cla file or class folders.</source>
        <translation>Der Ordner liefert keine Klassen: Er hat weder labels.csv noch eine .cla-Datei oder Klassenordner.</translation>
    </message>
    <message>
        <source>Drawing thumbnails</source>
        <translation>Vorschaubilder erzeugen</translation>
    </message>
    <message>
        <source>Describing shapes</source>
        <translation>Formen beschreiben</translation>
    </message>
    <message>
        <source>There is no descriptor &quot;%1&quot;, and no features were imported under that name.</source>
        <translation>Den Deskriptor „%1“ gibt es nicht, und unter diesem Namen wurden keine Merkmale importiert.</translation>
    </message>
    <message>
        <source>The model that this search starts from is no longer in the collection.</source>
        <translation>Das Modell, von dem diese Suche ausgeht, ist nicht mehr in der Sammlung.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>How it differs from the first</source>
        <translation>Unterschied zum ersten</translation>
    </message>
    <message>
        <source>Mean deviation %</source>
        <translation>Mittlere Abweichung %</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit. Use um, mm, cm, dm, m, in, ft or unknown.</source>
        <translation>„%1“ ist keine Einheit. Verwenden Sie um, mm, cm, dm, m, in, ft oder unknown.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an axis. Use x, y, z, -x, -y or -z.</source>
        <translation>„%1“ ist keine Achse. Verwenden Sie x, y, z, -x, -y oder -z.</translation>
    </message>
    <message>
        <source>A field cannot be called &quot;%1&quot;.</source>
        <translation>Ein Feld darf nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation>Ein Feld braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 has no columns of numbers.</source>
        <translation>%1 hat keine Spalten mit Zahlen.</translation>
    </message>
    <message>
        <source>The row has %1 cells, and the first has %2.</source>
        <translation>Die Zeile hat %1 Zellen, die erste aber %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number.</source>
        <translation>„%1“ ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>%1 needs a list of the files that its rows describe.</source>
        <translation>%1 braucht eine Liste der Dateien, die seine Zeilen beschreiben.</translation>
    </message>
    <message>
        <source>%1 has %2 rows, but %3 names %4 files.</source>
        <translation>%1 hat %2 Zeilen, aber %3 nennt %4 Dateien.</translation>
    </message>
    <message>
        <source>%1 holds no values.</source>
        <translation>%1 enthält keine Werte.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Give its whole path.</source>
        <translation>%1 könnte %2 oder %3 sein. Geben Sie den ganzen Pfad an.</translation>
    </message>
    <message>
        <source>%1 is given two vectors.</source>
        <translation>Für %1 sind zwei Vektoren angegeben.</translation>
    </message>
    <message>
        <source>The first column of %1 names no model. Give a list of the files that its rows describe.</source>
        <translation>Die erste Spalte von %1 nennt kein Modell. Geben Sie eine Liste der Dateien an, die die Zeilen beschreiben.</translation>
    </message>
    <message>
        <source>Every model needs a vector. Models with none: %1, such as %2.</source>
        <translation>Jedes Modell braucht einen Vektor. Modelle ohne Vektor: %1, etwa %2.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. The fields are: %2.</source>
        <translation>Das Feld „%1“ gibt es nicht. Die Felder sind: %2.</translation>
    </message>
    <message>
        <source>The %1 of %2 is &quot;%3&quot;: the comma could mark decimals or thousands. Write the column&apos;s numbers with a decimal point and no digit groups.</source>
        <translation>Das Feld %1 von %2 ist „%3“: Das Komma könnte Dezimalstellen oder Tausender abtrennen. Schreiben Sie die Zahlen der Spalte mit Dezimalpunkt und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>The comma in &quot;%1&quot; could mark decimals or thousands. Use a point, or nothing.</source>
        <translation>Das Komma in „%1“ könnte Dezimalstellen oder Tausender abtrennen. Verwenden Sie einen Punkt oder gar nichts.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a %2. Write a number, with a unit such as cm if you like.</source>
        <translation>„%1“ ist kein Wert für %2. Schreiben Sie eine Zahl, auf Wunsch mit einer Einheit wie cm.</translation>
    </message>
    <message>
        <source>%1 is a measurement: compare it with &lt; or &gt;.</source>
        <translation>%1 ist ein Messwert: Vergleichen Sie ihn mit &lt; oder &gt;.</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; needs a field before it, as in culture=Greek.</source>
        <translation>Vor dem Filter „%1“ muss ein Feld stehen, wie in culture=Greek.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden: %2.</translation>
    </message>
    <message>
        <source>No classes were taken from the folder. %1</source>
        <translation>Aus dem Ordner wurden keine Klassen übernommen. %1</translation>
    </message>
    <message>
        <source>Entries of %1 that name no model: %2.</source>
        <translation>Einträge in %1, die kein Modell nennen: %2.</translation>
    </message>
    <message>
        <source>Models about which %1 and the library differ: %2. The library keeps its own entries unless you import that file as a catalogue.</source>
        <translation>Modelle, bei denen %1 und die Bibliothek voneinander abweichen: %2. Die Bibliothek behält ihre Einträge, sofern Sie diese Datei nicht als Katalog importieren.</translation>
    </message>
    <message>
        <source>%1 is taken to be a rescan and keeps its entries, although %2 now holds what %3 did. Such files in all: %4.</source>
        <translation>%1 gilt als neuer Scan und behält seine Einträge, obwohl %2 jetzt den früheren Inhalt von %3 hat. Solche Dateien insgesamt: %4.</translation>
    </message>
    <message>
        <source>%1 has taken the place of %2, whose entries are kept as those of the absent %3.</source>
        <translation>%1 ist an die Stelle von %2 getreten, dessen Einträge als die der fehlenden Datei %3 erhalten bleiben.</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexieren</translation>
    </message>
    <message>
        <source>Its shape could not be described: %1</source>
        <translation>Die Form konnte nicht beschrieben werden: %1</translation>
    </message>
    <message>
        <source>%1 is gone, so its identical copy %2 has taken over its entries. Such files in all: %3.</source>
        <translation>%1 ist verschwunden, daher hat die identische Kopie %2 die Einträge übernommen. Solche Dateien insgesamt: %3.</translation>
    </message>
    <message>
        <source>%1 is the library of %2, and %3 holds other models. Give that folder a library of its own. Nothing was changed.</source>
        <translation>%1 ist die Bibliothek von %2, und %3 enthält andere Modelle. Geben Sie diesem Ordner eine eigene Bibliothek. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Cannot open the folder %1: %2. Its library is unchanged.</source>
        <translation>Der Ordner %1 kann nicht geöffnet werden: %2. Seine Bibliothek ist unverändert.</translation>
    </message>
    <message>
        <source>The folder cannot be opened: %1.</source>
        <translation>Der Ordner kann nicht geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>%1 is a whole library, not a shard.</source>
        <translation>%1 ist eine ganze Bibliothek, kein Teil.</translation>
    </message>
    <message>
        <source>Shard %1 in %2 is not finished. Index it again.</source>
        <translation>Teil %1 in %2 ist nicht fertig. Indexieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Shard %1 in %2 was made from other files than %3 holds now. Index it again.</source>
        <translation>Teil %1 in %2 stammt aus anderen Dateien, als %3 jetzt enthält. Indexieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>%1 is shard %3, but %2 is one of %4 shards.</source>
        <translation>%1 ist Teil %3, aber %2 ist einer von %4 Teilen.</translation>
    </message>
    <message>
        <source>%1 was indexed with other exclusions than %2.</source>
        <translation>%1 wurde mit anderen Ausschlüssen indexiert als %2.</translation>
    </message>
    <message>
        <source>Shards are missing: %1.</source>
        <translation>Es fehlen Teile: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shard. Write I/N, as in 3/8, with N at most %2.</source>
        <translation>„%1“ bezeichnet keinen Teil. Schreiben Sie I/N, etwa 3/8, mit N höchstens %2.</translation>
    </message>
    <message>
        <source>%1 holds only shard %2. Join the shards with &quot;likeness-cli merge&quot; first.</source>
        <translation>%1 enthält nur Teil %2. Führen Sie die Teile zuerst mit „likeness-cli merge“ zusammen.</translation>
    </message>
    <message>
        <source>%1 is a whole library. Shard %2 needs a file of its own.</source>
        <translation>%1 ist eine ganze Bibliothek. Teil %2 braucht eine eigene Datei.</translation>
    </message>
    <message>
        <source>%1 holds shard %3. Shard %2 needs a file of its own.</source>
        <translation>%1 enthält Teil %3. Teil %2 braucht eine eigene Datei.</translation>
    </message>
    <message>
        <source>%1 cannot be both a shard and the library to merge into.</source>
        <translation>%1 kann nicht zugleich ein Teil und die Zielbibliothek sein.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Den Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 is the library itself.</source>
        <translation>%1 ist die Bibliothek selbst.</translation>
    </message>
    <message>
        <source>The folder holds a library already: %1.</source>
        <translation>Der Ordner enthält schon eine Bibliothek: %1.</translation>
    </message>
    <message>
        <source>Cannot move %1: %2.</source>
        <translation>%1 kann nicht verschoben werden: %2.</translation>
    </message>
    <message>
        <source>There is no library for %1.</source>
        <translation>Für %1 gibt es keine Bibliothek.</translation>
    </message>
    <message>
        <source>The backup %1 is damaged. Nothing was changed.</source>
        <translation>Die Sicherung %1 ist beschädigt. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>%1 holds other files. Choose an empty or new folder.</source>
        <translation>%1 enthält andere Dateien. Wählen Sie einen leeren oder neuen Ordner.</translation>
    </message>
    <message>
        <source>Making the sample collection</source>
        <translation>Beispielsammlung erzeugen</translation>
    </message>
    <message>
        <source>A saved method needs a name.</source>
        <translation>Eine gespeicherte Methode braucht einen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a method already. Choose another name.</source>
        <translation>„%1“ ist schon eine Methode. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A saved search needs a name.</source>
        <translation>Eine gespeicherte Suche braucht einen Namen.</translation>
    </message>
    <message>
        <source>The library %1 has been moved. Open it again.</source>
        <translation>Die Bibliothek %1 wurde verschoben. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Likeness library. It was left as it is: restore a backup, or move it away to start afresh.</source>
        <translation>%1 ist beschädigt oder keine Likeness-Bibliothek. Die Datei blieb unverändert: Stellen Sie eine Sicherung wieder her, oder verschieben Sie die Datei, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. What was saved before is safe.</source>
        <translation>Der Datenträger mit %1 ist voll. Was zuvor gespeichert wurde, ist sicher.</translation>
    </message>
    <message>
        <source>Another program has kept %1 locked for a minute. Try again later.</source>
        <translation>Ein anderes Programm sperrt %1 seit einer Minute. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The library %1 is read-only.</source>
        <translation>Die Bibliothek %1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read or write %1: %2.</source>
        <translation>%1 kann nicht gelesen oder geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist.</source>
        <translation>%1 kann nicht geschrieben werden: Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is not a Likeness library. It was left as it is.</source>
        <translation>%1 ist keine Likeness-Bibliothek. Die Datei blieb unverändert.</translation>
    </message>
    <message>
        <source>%1 needs a newer version of Likeness: it has format %2, and this version reads format %3. It was left as it is.</source>
        <translation>%1 braucht eine neuere Version von Likeness: Die Datei hat Format %2, diese Version liest Format %3. Sie blieb unverändert.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Micrometres</source>
        <translation>Mikrometer</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Decimetres</source>
        <translation>Dezimeter</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>The sum of the differences; a sound first choice.</source>
        <translation>Die Summe der Differenzen; eine solide erste Wahl.</translation>
    </message>
    <message>
        <source>The straight-line distance; large differences count most.</source>
        <translation>Der geradlinige Abstand; große Differenzen zählen am meisten.</translation>
    </message>
    <message>
        <source>Differences to the power %1; forgives a few large ones.</source>
        <translation>Differenzen hoch %1; verzeiht einige große.</translation>
    </message>
    <message>
        <source>Differences to the power %1; large ones count most.</source>
        <translation>Differenzen hoch %1; große zählen am meisten.</translation>
    </message>
    <message>
        <source>L%1</source>
        <translation>L%1</translation>
    </message>
    <message>
        <source>Chi-squared</source>
        <translation>Chi-Quadrat</translation>
    </message>
    <message>
        <source>Squared differences, each over the size of its bin.</source>
        <translation>Quadrierte Differenzen, jeweils geteilt durch die Besetzung ihres Intervalls.</translation>
    </message>
    <message>
        <source>Kullback–Leibler</source>
        <translation>Kullback–Leibler</translation>
    </message>
    <message>
        <source>What is lost when the model stands for the query; not symmetric.</source>
        <translation>Was verloren geht, wenn das Modell für die Anfrage steht; nicht symmetrisch.</translation>
    </message>
    <message>
        <source>Jeffrey</source>
        <translation>Jeffrey</translation>
    </message>
    <message>
        <source>Kullback–Leibler in both directions, added.</source>
        <translation>Kullback–Leibler in beiden Richtungen, addiert.</translation>
    </message>
    <message>
        <source>Jensen–Shannon</source>
        <translation>Jensen–Shannon</translation>
    </message>
    <message>
        <source>How far both histograms are from their mean; safe with empty bins.</source>
        <translation>Wie weit beide Histogramme von ihrem Mittel entfernt sind; verträgt leere Intervalle.</translation>
    </message>
    <message>
        <source>Quadratic chi</source>
        <translation>Quadratisches Chi</translation>
    </message>
    <message>
        <source>Like chi-squared, but neighbouring bins partly stand for each other.</source>
        <translation>Wie Chi-Quadrat, doch benachbarte Intervalle vertreten einander teilweise.</translation>
    </message>
    <message>
        <source>Kolmogorov–Smirnov</source>
        <translation>Kolmogorow–Smirnow</translation>
    </message>
    <message>
        <source>The widest gap between the running sums.</source>
        <translation>Der größte Abstand zwischen den kumulierten Summen.</translation>
    </message>
    <message>
        <source>Cramér–von Mises</source>
        <translation>Cramér–von Mises</translation>
    </message>
    <message>
        <source>The squared gaps between the running sums, added.</source>
        <translation>Die quadrierten Abstände zwischen den kumulierten Summen, addiert.</translation>
    </message>
    <message>
        <source>Weighted mean–variance</source>
        <translation>Mittelwert–Varianz, gewichtet</translation>
    </message>
    <message>
        <source>Compares only each vector&apos;s mean and deviation.</source>
        <translation>Vergleicht nur Mittelwert und Streuung jedes Vektors.</translation>
    </message>
    <message>
        <source>Bhattacharyya</source>
        <translation>Bhattacharyya</translation>
    </message>
    <message>
        <source>One less the overlap of the histograms&apos; square roots.</source>
        <translation>Eins minus die Überlappung der Quadratwurzeln der Histogramme.</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Histogrammschnitt</translation>
    </message>
    <message>
        <source>The share that two histograms do not have in common.</source>
        <translation>Der Anteil, den zwei Histogramme nicht gemeinsam haben.</translation>
    </message>
    <message>
        <source>Quadratic form</source>
        <translation>Quadratische Form</translation>
    </message>
    <message>
        <source>Like L2, but nearby bins partly stand for each other.</source>
        <translation>Wie L2, doch nahe Intervalle vertreten einander teilweise.</translation>
    </message>
    <message>
        <source>Earth mover&apos;s</source>
        <translation>Earth Mover’s</translation>
    </message>
    <message>
        <source>The work of shifting one histogram into the other.</source>
        <translation>Die Arbeit, ein Histogramm in das andere umzuschichten.</translation>
    </message>
    <message>
        <source>Canberra</source>
        <translation>Canberra</translation>
    </message>
    <message>
        <source>Relative differences, added; small values count as much as large.</source>
        <translation>Relative Differenzen, addiert; kleine Werte zählen so viel wie große.</translation>
    </message>
    <message>
        <source>Bray–Curtis</source>
        <translation>Bray–Curtis</translation>
    </message>
    <message>
        <source>L1 as a share of both vectors&apos; total size.</source>
        <translation>L1 als Anteil an der Gesamtgröße beider Vektoren.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>One less the cosine of the angle between the vectors.</source>
        <translation>Eins minus der Kosinus des Winkels zwischen den Vektoren.</translation>
    </message>
    <message>
        <source>The power in &quot;%1&quot; must be from %2 to %3.</source>
        <translation>Der Exponent in „%1“ muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>There is no measure &quot;%1&quot;. Choose from: %2, or lP for any power P.</source>
        <translation>Das Maß „%1“ gibt es nicht. Zur Wahl stehen: %2, oder lP mit beliebigem Exponenten P.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Vectors of %1 values cannot be compared with vectors of %2.</source>
        <translation>Vektoren mit %1 Werten lassen sich nicht mit Vektoren mit %2 vergleichen.</translation>
    </message>
    <message>
        <source>%1 has more than %2 million pixels. Save a smaller copy.</source>
        <translation>%1 hat mehr als %2 Millionen Pixel. Speichern Sie eine kleinere Kopie.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture: %2</source>
        <translation>%1 kann nicht als Bild gelesen werden: %2</translation>
    </message>
    <message>
        <source>Linking neighbours</source>
        <translation>Nachbarn verknüpfen</translation>
    </message>
    <message>
        <source>Once aligned, copies agree to %1% of their size at 99% of their vertices. A decimated copy may stray as far as its decimation explains, and by %2% on average at most.</source>
        <translation>Nach dem Ausrichten stimmen Kopien an 99&#xa0;% ihrer Eckpunkte bis auf %1&#xa0;% ihrer Größe überein. Eine dezimierte Kopie darf so weit abweichen, wie ihre Dezimierung erklärt, im Mittel aber höchstens um %2&#xa0;%.</translation>
    </message>
    <message>
        <source>Aligning look-alikes</source>
        <translation>Ähnliche Modelle ausrichten</translation>
    </message>
    <message>
        <source>Write a parameter as in &quot;bins=32&quot;, not &quot;%1&quot;.</source>
        <translation>Schreiben Sie einen Parameter wie „bins=32“, nicht „%1“.</translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; is set twice.</source>
        <translation>Der Parameter „%1“ ist zweimal gesetzt.</translation>
    </message>
    <message>
        <source>A weight must be a number from %1 to %2, not &quot;%3&quot;.</source>
        <translation>Ein Gewicht muss eine Zahl von %1 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>Write a term as in &quot;dsr:l1&quot; or &quot;2*cord[bins=32]:l2&quot;, not &quot;%1&quot;.</source>
        <translation>Schreiben Sie einen Term wie „dsr:l1“ oder „2*cord[bins=32]:l2“, nicht „%1“.</translation>
    </message>
    <message>
        <source>&quot;shape&quot; has its own matcher, and takes no measure.</source>
        <translation>„shape“ hat sein eigenes Vergleichsverfahren und erhält kein Maß.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a measure, as in &quot;%1:l1&quot;.</source>
        <translation>„%1“ braucht ein Maß, etwa „%1:l1“.</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;. Try &quot;default&quot;, or a descriptor and a measure, as in &quot;dsr:l1&quot;.</source>
        <translation>Die Methode „%1“ gibt es nicht. Versuchen Sie „default“ oder einen Deskriptor mit einem Maß, etwa „dsr:l1“.</translation>
    </message>
    <message>
        <source>Write parameters as in &quot;cord[bins=32;votes=vertex]&quot;, not &quot;%1&quot;. In a shell, put quotes around them.</source>
        <translation>Schreiben Sie Parameter wie „cord[bins=32;votes=vertex]“, nicht „%1“. Setzen Sie sie in einer Shell in gerade Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;default&quot; is a whole method. As a term of another, write &quot;shape&quot;.</source>
        <translation>„default“ ist eine ganze Methode. Schreiben Sie als Term einer anderen „shape“.</translation>
    </message>
    <message>
        <source>&quot;shape&quot; has no parameters.</source>
        <translation>„shape“ hat keine Parameter.</translation>
    </message>
    <message>
        <source>There is no normalisation &quot;%1&quot;. Choose from: %2.</source>
        <translation>Die Normalisierung „%1“ gibt es nicht. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is built in. Choose another name.</source>
        <translation>„%1“ ist fest eingebaut. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The name of features must be one word, with none of %1 in it.</source>
        <translation>Der Name von Merkmalen muss ein einzelnes Wort ohne die Zeichen %1 sein.</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Nachbarn suchen</translation>
    </message>
    <message>
        <source>Re-ranking</source>
        <translation>Re-Ranking</translation>
    </message>
    <message>
        <source>Comparing shapes</source>
        <translation>Formen vergleichen</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; were imported, so they cannot be computed for a mesh from outside the collection. Search with one of its models, or with another method.</source>
        <translation>Die Merkmale „%1“ wurden importiert und lassen sich daher für ein Mesh von außerhalb der Sammlung nicht berechnen. Suchen Sie mit einem ihrer Modelle oder mit einer anderen Methode.</translation>
    </message>
    <message>
        <source>%1:%2 is not applicable: %1 is a single number, and %2 compares proportions. Try %1:l1.</source>
        <translation>%1:%2 ist nicht anwendbar: %1 ist eine einzelne Zahl, und %2 vergleicht Anteile. Versuchen Sie %1:l1.</translation>
    </message>
    <message>
        <source>A method needs at least one term.</source>
        <translation>Eine Methode braucht mindestens einen Term.</translation>
    </message>
    <message>
        <source>&quot;shape&quot; is matched in many poses, so it has no one vector for a model. Use its distance matrix, or a descriptor such as dsr.</source>
        <translation>„shape“ vergleicht in vielen Lagen und hat daher keinen einzelnen Vektor je Modell. Verwenden Sie seine Distanzmatrix oder einen Deskriptor wie dsr.</translation>
    </message>
    <message>
        <source>Drawing the contact sheet</source>
        <translation>Kontaktbogen erstellen</translation>
    </message>
    <message>
        <source>%1 cannot be searched for. %2</source>
        <translation>Nach %1 kann nicht gesucht werden. %2</translation>
    </message>
    <message>
        <source>%1 cannot be shown. %2</source>
        <translation>%1 kann nicht angezeigt werden. %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number of %3 or more, not &quot;%2&quot;.</source>
        <translation>%1 muss eine ganze Zahl ab %3 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %3 to %4, not &quot;%2&quot;.</source>
        <translation>%1 muss eine ganze Zahl von %3 bis %4 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 must be a number from %3 to %4, not &quot;%2&quot;.</source>
        <translation>%1 muss eine Zahl von %3 bis %4 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>Use at most N threads, instead of every core.</source>
        <translation>Höchstens N Threads statt aller Kerne verwenden.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Copy a folder&apos;s library, safely even while it is in use.</source>
        <translation>Die Bibliothek eines Ordners kopieren, gefahrlos auch im laufenden Betrieb.</translation>
    </message>
    <message>
        <source>The library is copied as it is, without a look at FOLDER. The copy is a library itself, which --library opens. The meshes are not in it.</source>
        <translation>Die Bibliothek wird kopiert, wie sie ist, ohne FOLDER zu prüfen. Die Kopie ist selbst eine Bibliothek, die sich mit --library öffnen lässt. Die Meshes enthält sie nicht.</translation>
    </message>
    <message>
        <source>The copy to write.</source>
        <translation>Die zu schreibende Kopie.</translation>
    </message>
    <message>
        <source>Keep today&apos;s state.</source>
        <translation>Den heutigen Stand sichern.</translation>
    </message>
    <message>
        <source>Give only one of QUERY, --accept, --misfiled and --accuracy.</source>
        <translation>Geben Sie nur eines von QUERY, --accept, --misfiled und --accuracy an.</translation>
    </message>
    <message>
        <source>--accuracy takes no --where, --min-confidence or --csv.</source>
        <translation>--accuracy erlaubt weder --where noch --min-confidence oder --csv.</translation>
    </message>
    <message>
        <source>Give QUERY or --where, not both.</source>
        <translation>Geben Sie QUERY oder --where an, nicht beides.</translation>
    </message>
    <message>
        <source>With its class hidden</source>
        <translation>Bei verdeckter Klasse</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Copies of a model have no say in its class.</source>
        <translation>Kopien eines Modells stimmen nicht über seine Klasse ab.</translation>
    </message>
    <message>
        <source>The suggestion is right</source>
        <translation>Der Vorschlag stimmt</translation>
    </message>
    <message>
        <source>The nearest neighbour is right</source>
        <translation>Der nächste Nachbar stimmt</translation>
    </message>
    <message>
        <source>The suggestion is confident</source>
        <translation>Der Vorschlag ist sicher</translation>
    </message>
    <message>
        <source>A confident one is right</source>
        <translation>Ein sicherer Vorschlag stimmt</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Confidence %</source>
        <translation>Konfidenz %</translation>
    </message>
    <message>
        <source>Confident</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Most like</source>
        <translation>Am ähnlichsten</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>--min-confidence is a percentage: write 90, not 0.9.</source>
        <translation>--min-confidence ist ein Prozentwert: Schreiben Sie 90, nicht 0.9.</translation>
    </message>
    <message>
        <source>No model has a class to learn from. &quot;likeness-cli map&quot; suggests groups, and &quot;likeness-cli edit&quot; sets classes.</source>
        <translation>Kein Modell hat eine Klasse, aus der sich lernen ließe. „likeness-cli map“ schlägt Gruppen vor, und „likeness-cli edit“ weist Klassen zu.</translation>
    </message>
    <message>
        <source>Accepted: %1.</source>
        <translation>Übernommen: %1.</translation>
    </message>
    <message>
        <source>No model looks misfiled.</source>
        <translation>Kein Modell scheint falsch eingeordnet.</translation>
    </message>
    <message>
        <source>No suggestions.</source>
        <translation>Keine Vorschläge.</translation>
    </message>
    <message>
        <source>Suggest classes, and list the models that look misfiled.</source>
        <translation>Klassen vorschlagen und Modelle auflisten, die falsch eingeordnet scheinen.</translation>
    </message>
    <message>
        <source>A model&apos;s labelled neighbours vote on its class. Its own label and those of its copies have no vote. Nothing changes unless --accept is given.</source>
        <translation>Die Nachbarn eines Modells, die ein Label haben, stimmen über seine Klasse ab. Sein eigenes Label und die seiner Kopien zählen nicht. Ohne --accept ändert sich nichts.</translation>
    </message>
    <message>
        <source>A mesh file, looked for here and then in FOLDER.</source>
        <translation>Eine Mesh-Datei, die erst hier und dann in FOLDER gesucht wird.</translation>
    </message>
    <message>
        <source>every model with no class</source>
        <translation>jedes Modell ohne Klasse</translation>
    </message>
    <message>
        <source>Give the confident suggestions to the models with no class.</source>
        <translation>Den Modellen ohne Klasse die sicheren Vorschläge zuweisen.</translation>
    </message>
    <message>
        <source>List the models that seem to be of another class than their own.</source>
        <translation>Die Modelle auflisten, die zu einer anderen als ihrer Klasse zu gehören scheinen.</translation>
    </message>
    <message>
        <source>Hide each label in turn, and count how many are recovered.</source>
        <translation>Jedes Label der Reihe nach verdecken und zählen, wie viele wiedergefunden werden.</translation>
    </message>
    <message>
        <source>Leave out weaker suggestions. --accept then takes all the rest.</source>
        <translation>Schwächere Vorschläge weglassen. --accept übernimmt dann alle übrigen.</translation>
    </message>
    <message>
        <source>Also write the suggestions as a spreadsheet.</source>
        <translation>Die Vorschläge auch als Tabelle schreiben.</translation>
    </message>
    <message>
        <source>The likeliest classes of a new scan.</source>
        <translation>Die wahrscheinlichsten Klassen eines neuen Scans.</translation>
    </message>
    <message>
        <source>Classify one year&apos;s finds.</source>
        <translation>Die Funde eines Jahres einordnen.</translation>
    </message>
    <message>
        <source>Only one of the files declares a unit, so both are taken to have the same.</source>
        <translation>Nur eine der Dateien gibt eine Einheit an, daher gilt sie für beide.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>% of size</source>
        <translation>% der Größe</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The second was mirrored, and scaled by %1.</source>
        <translation>Das zweite wurde gespiegelt und um den Faktor %1 skaliert.</translation>
    </message>
    <message>
        <source>The second was scaled by %1.</source>
        <translation>Das zweite wurde um den Faktor %1 skaliert.</translation>
    </message>
    <message>
        <source>Align two meshes, and measure how far their surfaces lie apart.</source>
        <translation>Zwei Meshes ausrichten und den Abstand ihrer Oberflächen messen.</translation>
    </message>
    <message>
        <source>SECOND is brought to the size of FIRST and laid over it. Distances are measured both ways, in the unit of FIRST. --json adds the 4 × 4 matrix that takes SECOND&apos;s coordinates to FIRST&apos;s.</source>
        <translation>SECOND wird auf die Größe von FIRST gebracht und darübergelegt. Die Abstände werden in beide Richtungen gemessen, in der Einheit von FIRST. --json ergänzt die 4 × 4-Matrix, die die Koordinaten von SECOND in die von FIRST überführt.</translation>
    </message>
    <message>
        <source>The mesh file that stays in place.</source>
        <translation>Die Mesh-Datei, die an ihrem Platz bleibt.</translation>
    </message>
    <message>
        <source>The mesh file that is laid over it.</source>
        <translation>Die Mesh-Datei, die darübergelegt wird.</translation>
    </message>
    <message>
        <source>Keep both at their real size.</source>
        <translation>Beide in ihrer wahren Größe lassen.</translation>
    </message>
    <message>
        <source>Mirror SECOND if it fits better so.</source>
        <translation>SECOND spiegeln, wenn es so besser passt.</translation>
    </message>
    <message>
        <source>What changed between two scans of one object.</source>
        <translation>Was sich zwischen zwei Scans eines Objekts geändert hat.</translation>
    </message>
    <message>
        <source>%1 compares proportions, so it cannot tell single numbers apart.</source>
        <translation>%1 vergleicht Anteile und kann einzelne Zahlen daher nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Wrote %1 × %2 distances to %3.</source>
        <translation>%1 × %2 Distanzen wurden in %3 geschrieben.</translation>
    </message>
    <message>
        <source>Measure the distance from each vector of one NumPy file to each of another.</source>
        <translation>Die Distanz von jedem Vektor einer NumPy-Datei zu jedem einer anderen messen.</translation>
    </message>
    <message>
        <source>Each file holds one vector a row. Row i of the result, which is float32, holds the distances from row i of A to every row of B.</source>
        <translation>Jede Datei enthält einen Vektor pro Zeile. Zeile i des Ergebnisses (float32) enthält die Distanzen von Zeile i aus A zu jeder Zeile aus B.</translation>
    </message>
    <message>
        <source>The queries, as a .npy file.</source>
        <translation>Die Anfragen als .npy-Datei.</translation>
    </message>
    <message>
        <source>The collection, as a .npy file.</source>
        <translation>Die Sammlung als .npy-Datei.</translation>
    </message>
    <message>
        <source>Such as l1, l0.6 or chi2. &quot;likeness-cli methods&quot; lists them.</source>
        <translation>Etwa l1, l0.6 oder chi2. „likeness-cli methods“ listet sie auf.</translation>
    </message>
    <message>
        <source>The .npy file to write.</source>
        <translation>Die zu schreibende .npy-Datei.</translation>
    </message>
    <message>
        <source>Compare new histograms with known ones.</source>
        <translation>Neue Histogramme mit bekannten vergleichen.</translation>
    </message>
    <message>
        <source>%1 is not a model of %2.</source>
        <translation>%1 ist kein Modell aus %2.</translation>
    </message>
    <message>
        <source>Pairs marked &quot;not a duplicate&quot;: %1. --forget clears the marks.</source>
        <translation>Als „keine Dublette“ markierte Paare: %1. --forget löscht die Markierungen.</translation>
    </message>
    <message>
        <source>No duplicates.</source>
        <translation>Keine Dubletten.</translation>
    </message>
    <message>
        <source>List the groups of models that have the same geometry.</source>
        <translation>Die Gruppen von Modellen mit gleicher Geometrie auflisten.</translation>
    </message>
    <message>
        <source>A copy may have been re-exported, reordered, moved, rotated, rescaled, mirrored or decimated. %1 Each group starts with its most detailed file. No file is changed or deleted.</source>
        <translation>Eine Kopie kann neu exportiert, umsortiert, verschoben, gedreht, skaliert, gespiegelt oder dezimiert sein. %1 Jede Gruppe beginnt mit ihrer detailreichsten Datei. Keine Datei wird geändert oder gelöscht.</translation>
    </message>
    <message>
        <source>Remember that these two models are different objects.</source>
        <translation>Vermerken, dass diese beiden Modelle verschiedene Objekte sind.</translation>
    </message>
    <message>
        <source>Clear all earlier &quot;not a duplicate&quot; marks.</source>
        <translation>Alle bisherigen Markierungen „keine Dublette“ löschen.</translation>
    </message>
    <message>
        <source>Also write the groups as a spreadsheet.</source>
        <translation>Die Gruppen auch als Tabelle schreiben.</translation>
    </message>
    <message>
        <source>Every group, and how its copies differ.</source>
        <translation>Alle Gruppen, und worin sich ihre Kopien unterscheiden.</translation>
    </message>
    <message>
        <source>Keep two casts from one mould apart.</source>
        <translation>Zwei Abgüsse aus einer Form auseinanderhalten.</translation>
    </message>
    <message>
        <source>%1 is not a model of the collection.</source>
        <translation>%1 ist kein Modell der Sammlung.</translation>
    </message>
    <message>
        <source>--set takes FIELD=VALUE, not &quot;%1&quot;.</source>
        <translation>--set erwartet FIELD=VALUE, nicht „%1“.</translation>
    </message>
    <message>
        <source>Choose models with --model or --where, or else --all.</source>
        <translation>Wählen Sie Modelle mit --model oder --where, oder aber --all.</translation>
    </message>
    <message>
        <source>Models changed: %1 of the %2 chosen.</source>
        <translation>Geänderte Modelle: %1 von %2 gewählten.</translation>
    </message>
    <message>
        <source>Set the class, fields, notes, unit or up axis of some models.</source>
        <translation>Klasse, Felder, Notizen, Einheit oder Hochachse von Modellen festlegen.</translation>
    </message>
    <message>
        <source>All the changes are made, or none. The mesh files are never touched.</source>
        <translation>Es werden alle Änderungen ausgeführt oder keine. Die Mesh-Dateien bleiben stets unberührt.</translation>
    </message>
    <message>
        <source>&quot;class&quot;, &quot;notes&quot;, &quot;model unit&quot;, &quot;up axis&quot; or any field. No value erases it.</source>
        <translation>„class“, „notes“, „model unit“, „up axis“ oder ein beliebiges Feld. Ohne Wert wird es geleert.</translation>
    </message>
    <message>
        <source>A model to change.</source>
        <translation>Ein zu änderndes Modell.</translation>
    </message>
    <message>
        <source>Change every model.</source>
        <translation>Alle Modelle ändern.</translation>
    </message>
    <message>
        <source>Describe one.</source>
        <translation>Ein Modell beschreiben.</translation>
    </message>
    <message>
        <source>Give a subfolder its unit.</source>
        <translation>Einem Unterordner seine Einheit geben.</translation>
    </message>
    <message>
        <source>Write --sweep as in bins=8,16,32,64.</source>
        <translation>Schreiben Sie --sweep in der Form bins=8,16,32,64.</translation>
    </message>
    <message>
        <source>The library&apos;s labels are used as they were. %1</source>
        <translation>Die Labels der Bibliothek wurden unverändert verwendet. %1</translation>
    </message>
    <message>
        <source>Give --labels once for each folder, or not at all.</source>
        <translation>Geben Sie --labels einmal je Ordner an oder gar nicht.</translation>
    </message>
    <message>
        <source>A .cla file, or a CSV file with &quot;file&quot; and &quot;class&quot; columns, in place of the library&apos;s labels. Give one for each folder.</source>
        <translation>Eine .cla-Datei oder eine CSV-Datei mit den Spalten „file“ und „class“ anstelle der Labels der Bibliothek. Geben Sie eine je Ordner an.</translation>
    </message>
    <message>
        <source>A method to score, such as default, dsr:l1 or a saved name.</source>
        <translation>Eine zu bewertende Methode, etwa default, dsr:l1 oder ein gespeicherter Name.</translation>
    </message>
    <message>
        <source>Score each of these, or &quot;all&quot;, under each measure.</source>
        <translation>Jeden davon, oder „all“, mit jedem Maß bewerten.</translation>
    </message>
    <message>
        <source>The measures to pair them with, or &quot;all&quot;.</source>
        <translation>Die Maße, mit denen sie kombiniert werden, oder „all“.</translation>
    </message>
    <message>
        <source>Rerun a paper. --descriptors and --measures replace its own.</source>
        <translation>Eine Publikation nachrechnen. --descriptors und --measures ersetzen deren eigene.</translation>
    </message>
    <message>
        <source>Score another collection too, and pool the queries.</source>
        <translation>Auch eine weitere Sammlung bewerten und die Anfragen zusammenfassen.</translation>
    </message>
    <message>
        <source>Try these values of a parameter, as in bins=8,16,32,64.</source>
        <translation>Diese Werte eines Parameters ausprobieren, etwa bins=8,16,32,64.</translation>
    </message>
    <message>
        <source>How far down the lists the tiles go.</source>
        <translation>Wie weit die Kacheln in die Listen hinabreichen.</translation>
    </message>
    <message>
        <source>The length of the lists whose overlap is measured.</source>
        <translation>Die Länge der Listen, deren Überlappung gemessen wird.</translation>
    </message>
    <message>
        <source>Score how well methods find the models of a query&apos;s class.</source>
        <translation>Bewerten, wie gut Methoden die Modelle aus der Klasse einer Anfrage finden.</translation>
    </message>
    <message>
        <source>Each model of a class with three members or more is a query in turn. Every score runs from 0 to 1, and higher is better. Results are kept in the library, so asking again is quick.</source>
        <translation>Jedes Modell einer Klasse mit mindestens drei Mitgliedern dient einmal als Anfrage. Jede Kennzahl reicht von 0 bis 1, und höher ist besser. Die Ergebnisse bleiben in der Bibliothek, sodass eine Wiederholung schnell geht.</translation>
    </message>
    <message>
        <source>Score the default method on the library&apos;s labels.</source>
        <translation>Die Standardmethode an den Labels der Bibliothek bewerten.</translation>
    </message>
    <message>
        <source>See whether two methods really differ.</source>
        <translation>Prüfen, ob sich zwei Methoden wirklich unterscheiden.</translation>
    </message>
    <message>
        <source>Rerun a paper, and write its tables in LaTeX.</source>
        <translation>Eine Publikation nachrechnen und ihre Tabellen in LaTeX schreiben.</translation>
    </message>
    <message>
        <source>Find the best combination of descriptors.</source>
        <translation>Die beste Kombination von Deskriptoren finden.</translation>
    </message>
    <message>
        <source>Wrote %1 rows of %2 columns to %3.</source>
        <translation>%1 Zeilen mit %2 Spalten wurden in %3 geschrieben.</translation>
    </message>
    <message>
        <source>--output and --ids name the same file.</source>
        <translation>--output und --ids nennen dieselbe Datei.</translation>
    </message>
    <message>
        <source>%1 holds no models.</source>
        <translation>%1 enthält keine Modelle.</translation>
    </message>
    <message>
        <source>Give one of --matrix, --features, --catalogue and --user-data.</source>
        <translation>Geben Sie eines von --matrix, --features, --catalogue und --user-data an.</translation>
    </message>
    <message>
        <source>--order goes with --matrix.</source>
        <translation>--order gehört zu --matrix.</translation>
    </message>
    <message>
        <source>--ids goes with --matrix or --features.</source>
        <translation>--ids gehört zu --matrix oder --features.</translation>
    </message>
    <message>
        <source>Write distances, feature vectors, the catalogue or all that you typed to a file.</source>
        <translation>Distanzen, Merkmalsvektoren, den Katalog oder alle Ihre Eingaben in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>Arrays are float32 in C order, with a row for each model in order of path. Row i of a matrix holds the distances that &quot;search&quot; ranks by for query i.</source>
        <translation>Arrays sind float32 in C-Reihenfolge, mit einer Zeile je Modell, nach Pfad sortiert. Zeile i einer Matrix enthält die Distanzen, nach denen „search“ für Anfrage i ordnet.</translation>
    </message>
    <message>
        <source>A method&apos;s distances, as .npy, or as bare values if the name ends in .matrix.</source>
        <translation>Die Distanzen einer Methode als .npy, oder als rohe Werte, wenn der Name auf .matrix endet.</translation>
    </message>
    <message>
        <source>Put the matrix in the order of this .cla, as the Princeton Shape Benchmark&apos;s tools expect.</source>
        <translation>Die Matrix in die Reihenfolge dieser .cla-Datei bringen, wie es die Werkzeuge des Princeton Shape Benchmark erwarten.</translation>
    </message>
    <message>
        <source>A descriptor&apos;s vectors, as .npy, or as text if the name ends in .csv or .tsv.</source>
        <translation>Die Vektoren eines Deskriptors als .npy, oder als Text, wenn der Name auf .csv oder .tsv endet.</translation>
    </message>
    <message>
        <source>Classes, fields and notes, as CSV for a spreadsheet.</source>
        <translation>Klassen, Felder und Notizen als CSV für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>All entries, settings and saved work, as JSON.</source>
        <translation>Alle Einträge, Einstellungen und gespeicherten Arbeiten als JSON.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>Also list the rows&apos; files here, one a line.</source>
        <translation>Hier auch die Dateien der Zeilen auflisten, eine pro Zeile.</translation>
    </message>
    <message>
        <source>The distance from every model to every other.</source>
        <translation>Die Distanz von jedem Modell zu jedem anderen.</translation>
    </message>
    <message>
        <source>The catalogue, to edit and import again.</source>
        <translation>Der Katalog, zum Bearbeiten und erneuten Importieren.</translation>
    </message>
    <message>
        <source>Rows that name a model in the column &quot;%1&quot;: %2 of %3.</source>
        <translation>Zeilen, die in der Spalte „%1“ ein Modell nennen: %2 von %3.</translation>
    </message>
    <message>
        <source>Models that would change: %1.</source>
        <translation>Modelle, die sich ändern würden: %1.</translation>
    </message>
    <message>
        <source>Models changed: %1.</source>
        <translation>Geänderte Modelle: %1.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1. Line %2, &quot;%3&quot;: %4 --key COLUMN says which column names the models.</source>
        <translation>Aus %1 wurde nichts importiert. Zeile %2, „%3“: %4 --key COLUMN gibt an, welche Spalte die Modelle nennt.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;: %3</source>
        <translation>Zeile %1, „%2“: %3</translation>
    </message>
    <message>
        <source>Further rows that were left out: %1. --json lists them.</source>
        <translation>Weitere ausgelassene Zeilen: %1. --json listet sie auf.</translation>
    </message>
    <message>
        <source>Numbers that lost only zeros, as in 007 or 1.10, and keep their spelling: %1.</source>
        <translation>Zahlen, die nur Nullen verloren haben, wie 007 oder 1.10, und ihre Schreibweise behalten: %1.</translation>
    </message>
    <message>
        <source>No row of %1 names a model, so nothing was imported.</source>
        <translation>Keine Zeile von %1 nennt ein Modell, daher wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Rows that name no model: %1, such as %2.</source>
        <translation>Zeilen, die kein Modell nennen: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Imported %1 vectors of %2 values. Use them in a method such as %3:cosine.</source>
        <translation>%1 Vektoren mit je %2 Werten wurden importiert. Verwenden Sie sie in einer Methode wie %3:cosine.</translation>
    </message>
    <message>
        <source>Give either --catalogue or --features.</source>
        <translation>Geben Sie entweder --catalogue oder --features an.</translation>
    </message>
    <message>
        <source>--ids goes with --features.</source>
        <translation>--ids gehört zu --features.</translation>
    </message>
    <message>
        <source>%1 goes with --catalogue.</source>
        <translation>%1 gehört zu --catalogue.</translation>
    </message>
    <message>
        <source>Bring in a catalogue from a spreadsheet, or feature vectors from another program.</source>
        <translation>Einen Katalog aus einer Tabelle oder Merkmalsvektoren aus einem anderen Programm importieren.</translation>
    </message>
    <message>
        <source>A catalogue may have any columns. &quot;class&quot;, &quot;notes&quot;, &quot;model unit&quot; and &quot;up axis&quot; set those, and the others become fields. Rows that name no model are listed.</source>
        <translation>Ein Katalog darf beliebige Spalten haben. „class“, „notes“, „model unit“ und „up axis“ legen Klasse, Notizen, Einheit und Hochachse fest, die übrigen werden zu Feldern. Zeilen, die kein Modell nennen, werden aufgelistet.</translation>
    </message>
    <message>
        <source>A CSV file, as a spreadsheet saves it, or a .cla file of classes.</source>
        <translation>Eine CSV-Datei, wie eine Tabellenkalkulation sie speichert, oder eine .cla-Datei mit Klassen.</translation>
    </message>
    <message>
        <source>The column that names the models, if the guess is wrong.</source>
        <translation>Die Spalte, die die Modelle nennt, falls sie falsch erkannt wird.</translation>
    </message>
    <message>
        <source>Show what would happen, and change nothing.</source>
        <translation>Zeigen, was geschehen würde, und nichts ändern.</translation>
    </message>
    <message>
        <source>Let an empty cell erase what the library holds.</source>
        <translation>Leere Zellen löschen lassen, was in der Bibliothek steht.</translation>
    </message>
    <message>
        <source>Vectors in a .npy or CSV file, one a row, to become the descriptor NAME.</source>
        <translation>Vektoren in einer .npy- oder CSV-Datei, einer pro Zeile, die zum Deskriptor NAME werden.</translation>
    </message>
    <message>
        <source>The rows&apos; files, one a line. A CSV may name them in its first column instead.</source>
        <translation>Die Dateien der Zeilen, eine pro Zeile. Eine CSV-Datei kann sie stattdessen in ihrer ersten Spalte nennen.</translation>
    </message>
    <message>
        <source>See how a spreadsheet fits.</source>
        <translation>Prüfen, wie eine Tabelle passt.</translation>
    </message>
    <message>
        <source>Add a neural embedding.</source>
        <translation>Ein neuronales Embedding hinzufügen.</translation>
    </message>
    <message>
        <source>%1 and --no-update cannot be used together.</source>
        <translation>%1 und --no-update schließen einander aus.</translation>
    </message>
    <message>
        <source>Read a folder&apos;s new and changed meshes into its library.</source>
        <translation>Neue und geänderte Meshes eines Ordners in seine Bibliothek einlesen.</translation>
    </message>
    <message>
        <source>Other commands do this themselves, so it is only needed to work ahead. It can be stopped at any moment, and goes on from there. A file that cannot be read is skipped and listed.</source>
        <translation>Andere Befehle tun das selbst, dieser dient also nur zum Vorarbeiten. Er lässt sich jederzeit anhalten und macht dann dort weiter. Eine unlesbare Datei wird übersprungen und aufgelistet.</translation>
    </message>
    <message>
        <source>Also extract these, separated by commas, or &quot;all&quot;.</source>
        <translation>Auch diese berechnen, durch Kommas getrennt, oder „all“.</translation>
    </message>
    <message>
        <source>Also draw the pictures that the window shows.</source>
        <translation>Auch die Bilder erzeugen, die das Fenster zeigt.</translation>
    </message>
    <message>
        <source>Pass over this subfolder, file or wildcard pattern from now on. Those given replace the earlier ones; &quot;&quot; clears them.</source>
        <translation>Diesen Unterordner, diese Datei oder dieses Platzhaltermuster künftig übergehen. Die Angaben ersetzen die früheren; &quot;&quot; löscht sie.</translation>
    </message>
    <message>
        <source>Read the skipped files again, even if they have not changed.</source>
        <translation>Übersprungene Dateien erneut lesen, auch wenn sie unverändert sind.</translation>
    </message>
    <message>
        <source>Compute everything afresh. What you typed stays.</source>
        <translation>Alles neu berechnen. Ihre Eingaben bleiben erhalten.</translation>
    </message>
    <message>
        <source>Index only part I of N, into a partial library for &quot;merge&quot;.</source>
        <translation>Nur Teil I von N indexieren, in eine Teilbibliothek für „merge“.</translation>
    </message>
    <message>
        <source>Prepare a collection for any method.</source>
        <translation>Eine Sammlung für jede Methode vorbereiten.</translation>
    </message>
    <message>
        <source>Leave some files out.</source>
        <translation>Einige Dateien auslassen.</translation>
    </message>
    <message>
        <source>Do an eighth of the work.</source>
        <translation>Ein Achtel der Arbeit erledigen.</translation>
    </message>
    <message>
        <source>Some faces are flipped, so the volume is not the true one.</source>
        <translation>Einige Flächen sind falsch orientiert, daher stimmt das Volumen nicht.</translation>
    </message>
    <message>
        <source>Measure one mesh file</source>
        <translation>Eine Mesh-Datei vermessen</translation>
    </message>
    <message>
        <source>Prints the number of triangles, the size, the area and the volume. They are in metres if the file&apos;s format declares a unit, and otherwise in whatever unit the file uses.

Reads %1.</source>
        <translation>Gibt die Zahl der Dreiecke, die Größe, die Fläche und das Volumen aus: in Metern, wenn das Dateiformat eine Einheit angibt, sonst in der Einheit, die die Datei verwendet.

Liest %1.</translation>
    </message>
    <message>
        <source>The file to measure</source>
        <translation>Die zu vermessende Datei</translation>
    </message>
    <message>
        <source>See whether a scan opens, and how large it is</source>
        <translation>Prüfen, ob sich ein Scan öffnen lässt und wie groß er ist</translation>
    </message>
    <message>
        <source>List models with their classes, fields and sizes.</source>
        <translation>Modelle mit ihren Klassen, Feldern und Abmessungen auflisten.</translation>
    </message>
    <message>
        <source>Count the models with each value instead.</source>
        <translation>Stattdessen die Modelle je Wert zählen.</translation>
    </message>
    <message>
        <source>Also write the models to this file.</source>
        <translation>Die Modelle auch in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>The tall amphorae.</source>
        <translation>Die hohen Amphoren.</translation>
    </message>
    <message>
        <source>How many Greek vessels each class has.</source>
        <translation>Wie viele griechische Gefäße jede Klasse hat.</translation>
    </message>
    <message>
        <source>%1% of the labelled models lie next to one of their class.</source>
        <translation>%1&#xa0;% der Modelle mit Label liegen neben einem ihrer Klasse.</translation>
    </message>
    <message>
        <source>Lay out the collection in two dimensions, and suggest groups.</source>
        <translation>Die Sammlung in zwei Dimensionen anordnen und Gruppen vorschlagen.</translation>
    </message>
    <message>
        <source>Models that lie near each other look alike; long distances say little. The layout and the groups come from shape alone, and are the same on every run.</source>
        <translation>Modelle, die nahe beieinanderliegen, ähneln sich; große Abstände besagen wenig. Anordnung und Gruppen ergeben sich allein aus der Form und sind bei jedem Lauf gleich.</translation>
    </message>
    <message>
        <source>Above 1 for more and smaller groups, below 1 for fewer.</source>
        <translation>Über 1 für mehr und kleinere Gruppen, unter 1 für weniger.</translation>
    </message>
    <message>
        <source>Also write the map as a spreadsheet.</source>
        <translation>Die Karte auch als Tabelle schreiben.</translation>
    </message>
    <message>
        <source>Places and groups, to plot elsewhere.</source>
        <translation>Positionen und Gruppen, um sie anderswo darzustellen.</translation>
    </message>
    <message>
        <source>Join the partial libraries of &quot;index --shard&quot; into a folder&apos;s library.</source>
        <translation>Die Teilbibliotheken von „index --shard“ zur Bibliothek eines Ordners zusammenführen.</translation>
    </message>
    <message>
        <source>It needs every shard, finished and made from the files that FOLDER holds now, so it looks at FOLDER even with --no-update. It is safe to run again, and keeps all that the library holds already.</source>
        <translation>Alle Teile müssen fertig sein und aus den Dateien stammen, die FOLDER jetzt enthält; daher wird FOLDER auch mit --no-update geprüft. Der Befehl lässt sich gefahrlos wiederholen und behält alles, was die Bibliothek schon enthält.</translation>
    </message>
    <message>
        <source>The partial libraries.</source>
        <translation>Die Teilbibliotheken.</translation>
    </message>
    <message>
        <source>Join what a cluster has indexed.</source>
        <translation>Zusammenführen, was ein Cluster indexiert hat.</translation>
    </message>
    <message>
        <source>What it is, and its parameters</source>
        <translation>Beschreibung und Parameter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>List the descriptors and measures that a method can be made of.</source>
        <translation>Die Deskriptoren und Maße auflisten, aus denen eine Methode bestehen kann.</translation>
    </message>
    <message>
        <source>A method is &quot;default&quot;, or terms joined by &quot;+&quot;. A term is &quot;shape&quot;, or a descriptor under a measure, as in dsr:l1. It may have a weight and parameters, as in 2*cord[bins=32;votes=vertex]:l2.</source>
        <translation>Eine Methode ist „default“ oder besteht aus Termen, verbunden durch „+“. Ein Term ist „shape“ oder ein Deskriptor mit einem Maß, etwa dsr:l1. Er kann ein Gewicht und Parameter haben, etwa 2*cord[bins=32;votes=vertex]:l2.</translation>
    </message>
    <message>
        <source>List them for a script.</source>
        <translation>Sie für ein Skript auflisten.</translation>
    </message>
    <message>
        <source>A library that --library names needs no relocating: just give the new FOLDER.</source>
        <translation>Eine mit --library genannte Bibliothek muss nicht neu zugeordnet werden: Geben Sie einfach den neuen FOLDER an.</translation>
    </message>
    <message>
        <source>No library of a vanished folder lists the files in %1. Name its former place with --from.</source>
        <translation>Keine Bibliothek eines verschwundenen Ordners verzeichnet die Dateien in %1. Nennen Sie den früheren Ort mit --from.</translation>
    </message>
    <message>
        <source>The library that the folder had got meanwhile is now %1.</source>
        <translation>Die Bibliothek, die der Ordner inzwischen erhalten hatte, heißt jetzt %1.</translation>
    </message>
    <message>
        <source>The folder now has the library of %1.</source>
        <translation>Der Ordner hat jetzt die Bibliothek von %1.</translation>
    </message>
    <message>
        <source>Give a folder that was moved or renamed its library back.</source>
        <translation>Einem verschobenen oder umbenannten Ordner seine Bibliothek zurückgeben.</translation>
    </message>
    <message>
        <source>Classes, fields, notes and saved work all come along, and no shape is described again.</source>
        <translation>Klassen, Felder, Notizen und gespeicherte Arbeiten kommen mit, und keine Form wird neu beschrieben.</translation>
    </message>
    <message>
        <source>Where it was. By default, Likeness looks among its libraries.</source>
        <translation>Der frühere Ort. Standardmäßig sucht Likeness in seinen Bibliotheken.</translation>
    </message>
    <message>
        <source>After moving a collection to another drive.</source>
        <translation>Nach dem Umzug einer Sammlung auf ein anderes Laufwerk.</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>%1 wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>What was there is now %1.</source>
        <translation>Was dort lag, heißt jetzt %1.</translation>
    </message>
    <message>
        <source>Put a backup in the place of a folder&apos;s library.</source>
        <translation>Die Bibliothek eines Ordners durch eine Sicherung ersetzen.</translation>
    </message>
    <message>
        <source>Close the collection in the window first. The present library, even a damaged one, is set aside and not deleted.</source>
        <translation>Schließen Sie zuerst die Sammlung im Fenster. Die jetzige Bibliothek wird beiseitegelegt und nicht gelöscht, auch wenn sie beschädigt ist.</translation>
    </message>
    <message>
        <source>A file that &quot;backup&quot; wrote.</source>
        <translation>Eine von „backup“ geschriebene Datei.</translation>
    </message>
    <message>
        <source>Go back to June&apos;s state.</source>
        <translation>Zum Stand vom Juni zurückkehren.</translation>
    </message>
    <message>
        <source>The synthetic collection is in %1.</source>
        <translation>Die synthetische Sammlung liegt in %1.</translation>
    </message>
    <message>
        <source>Generate a collection of synthetic artefacts to try things on.</source>
        <translation>Eine Sammlung synthetischer Objekte zum Ausprobieren erzeugen.</translation>
    </message>
    <message>
        <source>It writes meshes into class folders, with a catalogue. None depicts a real object. Run on the same folder again, it keeps the models that are there and adds up to --count.</source>
        <translation>Die Meshes werden in Klassenordner geschrieben, dazu ein Katalog. Keines zeigt ein echtes Objekt. Ein erneuter Lauf im selben Ordner behält die vorhandenen Modelle und füllt bis --count auf.</translation>
    </message>
    <message>
        <source>A new or empty folder.</source>
        <translation>Ein neuer oder leerer Ordner.</translation>
    </message>
    <message>
        <source>How many models.</source>
        <translation>Die Zahl der Modelle.</translation>
    </message>
    <message>
        <source>Roughly how many triangles each has.</source>
        <translation>Wie viele Dreiecke jedes ungefähr hat.</translation>
    </message>
    <message>
        <source>Another seed gives other shapes.</source>
        <translation>Ein anderer Startwert ergibt andere Formen.</translation>
    </message>
    <message>
        <source>Turn, move and rescale each at random.</source>
        <translation>Jedes zufällig drehen, verschieben und skalieren.</translation>
    </message>
    <message>
        <source>The collection that the window offers.</source>
        <translation>Die Sammlung, die das Fenster anbietet.</translation>
    </message>
    <message>
        <source>Nothing of that kind is saved as &quot;%1&quot;.</source>
        <translation>Unter „%1“ ist nichts dieser Art gespeichert.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Nothing is saved.</source>
        <translation>Es ist nichts gespeichert.</translation>
    </message>
    <message>
        <source>List, add, run or remove saved methods and searches.</source>
        <translation>Gespeicherte Methoden und Suchen auflisten, hinzufügen, ausführen oder entfernen.</translation>
    </message>
    <message>
        <source>A saved method&apos;s name serves wherever a method does. &quot;search --save&quot; and the window save searches.</source>
        <translation>Der Name einer gespeicherten Methode gilt überall, wo eine Methode erwartet wird. Suchen speichern Sie mit „search --save“ oder im Fenster.</translation>
    </message>
    <message>
        <source>Save the method M as NAME.</source>
        <translation>Die Methode M als NAME speichern.</translation>
    </message>
    <message>
        <source>Run a saved search on the collection as it is now.</source>
        <translation>Eine gespeicherte Suche auf dem jetzigen Stand der Sammlung ausführen.</translation>
    </message>
    <message>
        <source>Forget a saved method.</source>
        <translation>Eine gespeicherte Methode entfernen.</translation>
    </message>
    <message>
        <source>Forget a saved search.</source>
        <translation>Eine gespeicherte Suche entfernen.</translation>
    </message>
    <message>
        <source>Name a method.</source>
        <translation>Eine Methode benennen.</translation>
    </message>
    <message>
        <source>The matrix has %1 rows, but %2 lists %3 models.</source>
        <translation>Die Matrix hat %1 Zeilen, aber %2 verzeichnet %3 Modelle.</translation>
    </message>
    <message>
        <source>The matrix has %1 rows, but %2 lists %3 models. Name the rows with --ids.</source>
        <translation>Die Matrix hat %1 Zeilen, aber %2 verzeichnet %3 Modelle. Benennen Sie die Zeilen mit --ids.</translation>
    </message>
    <message>
        <source>Without --ids, the rows are taken to be in the order of the labels.</source>
        <translation>Ohne --ids gilt für die Zeilen die Reihenfolge der Labels.</translation>
    </message>
    <message>
        <source>Score a matrix of distances that another program made.</source>
        <translation>Eine Distanzmatrix aus einem anderen Programm bewerten.</translation>
    </message>
    <message>
        <source>Row i holds the distances from model i to every model, and smaller means more alike. The diagonal is ignored.</source>
        <translation>Zeile i enthält die Distanzen von Modell i zu jedem Modell, und kleiner heißt ähnlicher. Die Diagonale wird ignoriert.</translation>
    </message>
    <message>
        <source>A square .npy array, or a Princeton Shape Benchmark .matrix.</source>
        <translation>Ein quadratisches .npy-Array oder eine .matrix-Datei des Princeton Shape Benchmark.</translation>
    </message>
    <message>
        <source>A .cla file, or a CSV file with &quot;file&quot; and &quot;class&quot; columns.</source>
        <translation>Eine .cla-Datei oder eine CSV-Datei mit den Spalten „file“ und „class“.</translation>
    </message>
    <message>
        <source>The models&apos; names, one a line, in row order. Without it, the rows follow the labels file.</source>
        <translation>Die Namen der Modelle, einer pro Zeile, in Zeilenreihenfolge. Ohne diese Angabe folgen die Zeilen der Label-Datei.</translation>
    </message>
    <message>
        <source>Score a matrix in the order of its classification.</source>
        <translation>Eine Matrix in der Reihenfolge ihrer Klassifikation bewerten.</translation>
    </message>
    <message>
        <source>See which classes it gets wrong.</source>
        <translation>Sehen, bei welchen Klassen sie irrt.</translation>
    </message>
    <message>
        <source>%1 is not in the collection, so --save cannot keep it as an example.</source>
        <translation>%1 gehört nicht zur Sammlung, daher kann --save es nicht als Beispiel behalten.</translation>
    </message>
    <message>
        <source>A picture is matched by its outline alone, and such a search cannot be saved. Give only -k, --where and --csv with it.</source>
        <translation>Ein Bild wird allein nach seinem Umriss verglichen, und eine solche Suche lässt sich nicht speichern. Geben Sie dazu nur -k, --where und --csv an.</translation>
    </message>
    <message>
        <source>Find the models that look most like a given one.</source>
        <translation>Die Modelle finden, die einem gegebenen am ähnlichsten sind.</translation>
    </message>
    <message>
        <source>Matching is of whole objects, in any pose and at any size, and ignores colour. A model of the collection is left out of its own results. Filters apply before the list is cut.</source>
        <translation>Verglichen werden ganze Objekte, in jeder Lage und Größe und ohne Rücksicht auf die Farbe. Ein Modell der Sammlung erscheint nicht in seinen eigenen Ergebnissen. Filter greifen, bevor die Liste gekürzt wird.</translation>
    </message>
    <message>
        <source>A mesh file or a picture, looked for here and then in FOLDER.</source>
        <translation>Eine Mesh- oder Bilddatei, die erst hier und dann in FOLDER gesucht wird.</translation>
    </message>
    <message>
        <source>Another example of what to find.</source>
        <translation>Ein weiteres Beispiel für das Gesuchte.</translation>
    </message>
    <message>
        <source>An example of what not to find.</source>
        <translation>Ein Beispiel für das, was nicht gesucht ist.</translation>
    </message>
    <message>
        <source>How many to list.</source>
        <translation>Wie viele aufgelistet werden.</translation>
    </message>
    <message>
        <source>Also write the results, with fields and sizes.</source>
        <translation>Die Ergebnisse auch mit Feldern und Abmessungen schreiben.</translation>
    </message>
    <message>
        <source>Keep this search in the library.</source>
        <translation>Diese Suche in der Bibliothek speichern.</translation>
    </message>
    <message>
        <source>The ten most like one of the collection.</source>
        <translation>Die zehn, die einem Modell der Sammlung am ähnlichsten sind.</translation>
    </message>
    <message>
        <source>Tall Greek vessels that resemble a new scan.</source>
        <translation>Hohe griechische Gefäße, die einem neuen Scan ähneln.</translation>
    </message>
    <message>
        <source>Those with the outline of a drawing or a photograph.</source>
        <translation>Die mit dem Umriss einer Zeichnung oder eines Fotos.</translation>
    </message>
    <message>
        <source>More like the first two, and not like the third.</source>
        <translation>Mehr wie die ersten beiden und nicht wie das dritte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit.</source>
        <translation>„%1“ ist keine Einheit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an axis.</source>
        <translation>„%1“ ist keine Achse.</translation>
    </message>
    <message>
        <source>Library:  %1</source>
        <translation>Bibliothek:   %1</translation>
    </message>
    <message>
        <source>Unit:     %1</source>
        <translation>Einheit:      %1</translation>
    </message>
    <message>
        <source>Up axis:  %1</source>
        <translation>Hochachse:    %1</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Ausschlüsse:  %1</translation>
    </message>
    <message>
        <source>Fields:   %1</source>
        <translation>Felder:       %1</translation>
    </message>
    <message>
        <source>Features: %1</source>
        <translation>Merkmale:     %1</translation>
    </message>
    <message>
        <source>Show or change a collection&apos;s unit, up axis and library file.</source>
        <translation>Einheit, Hochachse und Bibliotheksdatei einer Sammlung anzeigen oder ändern.</translation>
    </message>
    <message>
        <source>It reads no meshes. &quot;edit&quot; sets the unit or up axis of single models.</source>
        <translation>Es werden keine Meshes gelesen. „edit“ legt Einheit oder Hochachse einzelner Modelle fest.</translation>
    </message>
    <message>
        <source>For files that declare none: um, mm, cm, dm, m, in, ft or unknown.</source>
        <translation>Für Dateien, die keine angeben: um, mm, cm, dm, m, in, ft oder unknown.</translation>
    </message>
    <message>
        <source>x, y, z, -x, -y, -z, or guess for each model.</source>
        <translation>x, y, z, -x, -y, -z, oder guess, um sie für jedes Modell zu schätzen.</translation>
    </message>
    <message>
        <source>Move the library into FOLDER, where a colleague&apos;s Likeness will find it.</source>
        <translation>Die Bibliothek nach FOLDER verschieben, wo Likeness sie auch bei anderen findet.</translation>
    </message>
    <message>
        <source>Say how the scanner measures.</source>
        <translation>Angeben, wie der Scanner misst.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich: %1.</translation>
    </message>
    <message>
        <source>The collection: a folder of mesh files.</source>
        <translation>Die Sammlung: ein Ordner mit Mesh-Dateien.</translation>
    </message>
    <message>
        <source>Keep the library in this file instead of the usual place.</source>
        <translation>Die Bibliothek in dieser Datei statt am üblichen Ort führen.</translation>
    </message>
    <message>
        <source>Use the library as it is, without a look at FOLDER.</source>
        <translation>Die Bibliothek verwenden, wie sie ist, ohne FOLDER zu prüfen.</translation>
    </message>
    <message>
        <source>How a method&apos;s terms are put on one scale; alpha unless the method says.</source>
        <translation>Wie die Terme einer Methode auf eine Skala gebracht werden; alpha, sofern die Methode nichts angibt.</translation>
    </message>
    <message>
        <source>Re-rank on the collection&apos;s neighbour graph.</source>
        <translation>Anhand des Nachbarschaftsgraphen der Sammlung neu ordnen.</translation>
    </message>
    <message>
        <source>A saved name, or terms joined by +, as in shape+vox:l0.6.</source>
        <translation>Ein gespeicherter Name oder durch + verbundene Terme, etwa shape+vox:l0.6.</translation>
    </message>
    <message>
        <source>Only models for which this holds: field=value, field!=value, field~text, field&lt;number, field&gt;number or free text.</source>
        <translation>Nur Modelle, für die gilt: Feld=Wert, Feld!=Wert, Feld~Text, Feld&lt;Zahl, Feld&gt;Zahl oder freier Text.</translation>
    </message>
    <message>
        <source>The folder&apos;s own library is read-only, so changes go to a copy: %1.</source>
        <translation>Die Bibliothek des Ordners ist schreibgeschützt, daher gehen Änderungen in eine Kopie: %1.</translation>
    </message>
    <message>
        <source>This folder looks like %1, which is gone. &quot;likeness-cli relocate&quot; brings that library here.</source>
        <translation>Dieser Ordner gleicht %1, das verschwunden ist. „likeness-cli relocate“ holt dessen Bibliothek hierher.</translation>
    </message>
    <message>
        <source>The library has no models, and --no-update adds none.</source>
        <translation>Die Bibliothek hat keine Modelle, und --no-update fügt keine hinzu.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 übersprungen: %2</translation>
    </message>
    <message>
        <source>Models:   %1 (%2 new, %3 changed, %4 moved)</source>
        <translation>Modelle:      %1 (%2 neu, %3 geändert, %4 verschoben)</translation>
    </message>
    <message>
        <source>Absent:   %1, whose entries are kept</source>
        <translation>Fehlend:      %1, die Einträge bleiben erhalten</translation>
    </message>
    <message>
        <source>Skipped:  %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>Warnings: %1, which --json lists</source>
        <translation>Warnungen:    %1, --json listet sie auf</translation>
    </message>
    <message>
        <source>These models are synthetic.</source>
        <translation>Diese Modelle sind synthetisch.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Den Befehl „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Error: There is not enough memory for this.</source>
        <translation>Fehler: Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>--output would replace the input %1.</source>
        <translation>--output würde die Eingabedatei %1 ersetzen.</translation>
    </message>
    <message>
        <source>Distances are written as a NumPy array, not as text. Give %1 the extension .npy.</source>
        <translation>Distanzen werden als NumPy-Array geschrieben, nicht als Text. Geben Sie %1 die Endung .npy.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>%1 muss eines von %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Die Option %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>Similarity %</source>
        <translation>Ähnlichkeit %</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Nothing in the collection is close to the query.</source>
        <translation>Nichts in der Sammlung kommt der Anfrage nahe.</translation>
    </message>
    <message>
        <source>No model matches.</source>
        <translation>Kein Modell passt.</translation>
    </message>
    <message>
        <source>The tables to give, or &quot;all&quot;: %1.</source>
        <translation>Die auszugebenden Tabellen, oder „all“: %1.</translation>
    </message>
    <message>
        <source>psb, the usual one, leaves the query out of its list; goodall counts it as a hit.</source>
        <translation>psb, das übliche, lässt die Anfrage aus ihrer Liste weg; goodall zählt sie als Treffer.</translation>
    </message>
    <message>
        <source>Use the classes at this level of their hierarchy, where 1 is the coarsest.</source>
        <translation>Die Klassen dieser Hierarchieebene verwenden, wobei 1 die gröbste ist.</translation>
    </message>
    <message>
        <source>Whether every query or every class weighs the same.</source>
        <translation>Ob jede Anfrage oder jede Klasse gleich viel zählt.</translation>
    </message>
    <message>
        <source>The score that tables with room for only one show and compare by.</source>
        <translation>Die Kennzahl, die Tabellen mit Platz für nur eine zeigen und vergleichen.</translation>
    </message>
    <message>
        <source>Add what a shuffled list scores.</source>
        <translation>Ergänzen, was eine zufällige Liste erreicht.</translation>
    </message>
    <message>
        <source>How to write the tables. By default it follows the extension of --output.</source>
        <translation>Das Format der Tabellen. Standardmäßig folgt es der Endung von --output.</translation>
    </message>
    <message>
        <source>Write to a file. Several CSV tables go to one file each, named after them.</source>
        <translation>In eine Datei schreiben. Mehrere CSV-Tabellen kommen in je eine nach ihnen benannte Datei.</translation>
    </message>
    <message>
        <source>--tables needs the name of a table.</source>
        <translation>--tables braucht den Namen einer Tabelle.</translation>
    </message>
    <message>
        <source>%1 names models that are missing, %2 in all: %3. The scores are those of the rest.</source>
        <translation>%1 nennt Modelle, die fehlen, insgesamt %2: %3. Die Kennzahlen gelten für die übrigen.</translation>
    </message>
    <message>
        <source>Labelled models that are only distractors, because their class is -1 or has under %1 members: %2.</source>
        <translation>Modelle mit Label, die nur Distraktoren sind, weil ihre Klasse -1 ist oder weniger als %1 Mitglieder hat: %2.</translation>
    </message>
    <message>
        <source>All models are in one class, so every list is perfect and the scores say nothing.</source>
        <translation>Alle Modelle sind in einer Klasse, daher ist jede Liste perfekt, und die Kennzahlen besagen nichts.</translation>
    </message>
    <message>
        <source>CSV holds one table, here &quot;%1&quot;. Choose another with --tables, or write them all with --output.</source>
        <translation>CSV fasst eine Tabelle, hier „%1“. Wählen Sie eine andere mit --tables, oder schreiben Sie alle mit --output.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>It lies far from its origin, and this format is read in single precision, so detail was lost. OBJ and PLY keep it.</source>
        <translation>Das Modell liegt weit von seinem Ursprung, und dieses Format wird mit einfacher Genauigkeit gelesen, daher gingen Details verloren. OBJ und PLY bewahren sie.</translation>
    </message>
    <message>
        <source>It is damaged, or of a version that cannot be read: %1</source>
        <translation>Die Datei ist beschädigt oder hat eine nicht lesbare Version: %1</translation>
    </message>
    <message>
        <source>%1 is no glTF component type</source>
        <translation>%1 ist kein glTF-Komponententyp</translation>
    </message>
    <message>
        <source>an accessor or a view reaches past the end of its data</source>
        <translation>ein Accessor oder eine View reicht über das Ende der Daten hinaus</translation>
    </message>
    <message>
        <source>It is cut off, or is not glTF: its JSON fails at byte %1 (%2).</source>
        <translation>Die Datei ist abgeschnitten oder kein glTF: Ihr JSON ist bei Byte %1 fehlerhaft (%2).</translation>
    </message>
    <message>
        <source>it refers to entry %1 of “%2”, which does not exist</source>
        <translation>sie verweist auf Eintrag %1 von „%2“, den es nicht gibt</translation>
    </message>
    <message>
        <source>One of its buffers is cut off: it has %1 of %2 bytes.</source>
        <translation>Einer ihrer Puffer ist abgeschnitten: Er hat %1 von %2 Bytes.</translation>
    </message>
    <message>
        <source>its meshopt data cannot be decoded</source>
        <translation>ihre meshopt-Daten lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>It needs the glTF extension %1, which cannot be read.</source>
        <translation>Die Datei braucht die glTF-Erweiterung %1, die nicht gelesen werden kann.</translation>
    </message>
    <message>
        <source>its Draco data cannot be decoded (%1)</source>
        <translation>ihre Draco-Daten lassen sich nicht dekodieren (%1)</translation>
    </message>
    <message>
        <source>a list of triangles has %1 corners</source>
        <translation>eine Dreiecksliste hat %1 Ecken</translation>
    </message>
    <message>
        <source>its %1 values have too few components</source>
        <translation>ihre %1-Werte haben zu wenige Komponenten</translation>
    </message>
    <message>
        <source>Likeness starts this program itself. To read a mesh, run likeness-cli info.</source>
        <translation>Likeness startet dieses Programm selbst. Um ein Mesh zu lesen, rufen Sie likeness-cli info auf.</translation>
    </message>
    <message>
        <source>Its unit of %1 metres makes no sense, and was ignored.</source>
        <translation>Ihre Einheit von %1 Metern ergibt keinen Sinn und wurde ignoriert.</translation>
    </message>
    <message>
        <source>Part of it is at “%1”, and nothing is fetched from the network. Put that file beside it.</source>
        <translation>Ein Teil liegt unter „%1“, und aus dem Netz wird nichts geladen. Legen Sie jene Datei daneben.</translation>
    </message>
    <message>
        <source>Part of it is in the file “%1”, which is missing.</source>
        <translation>Ein Teil steht in der Datei „%1“, die fehlt.</translation>
    </message>
    <message>
        <source>It has no surface but in kinds of object that cannot be read: %1.</source>
        <translation>Die Datei hat Oberflächen nur in Objektarten, die nicht gelesen werden können: %1.</translation>
    </message>
    <message>
        <source>Its scene holds no surface, and its scripts are never run.</source>
        <translation>Ihre Szene enthält keine Oberfläche, und ihre Skripte werden nie ausgeführt.</translation>
    </message>
    <message>
        <source>Its scene holds no surface.</source>
        <translation>Ihre Szene enthält keine Oberfläche.</translation>
    </message>
    <message>
        <source>Kinds of object that cannot be read were left out: %1.</source>
        <translation>Nicht lesbare Objektarten wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Its parts contain themselves, or are nested deeper than the limit of %1.</source>
        <translation>Ihre Teile enthalten sich selbst oder sind tiefer als die Grenze von %1 verschachtelt.</translation>
    </message>
    <message>
        <source>Its scene has more instances than the limit of %1.</source>
        <translation>Ihre Szene überschreitet die Grenze von %1 Instanzen.</translation>
    </message>
    <message>
        <source>It is damaged: %1</source>
        <translation>Die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>“%1” is no valid %2 for a %3</source>
        <translation>„%1“ ist kein gültiger Wert für %2 in einem Element %3</translation>
    </message>
    <message>
        <source>“%1” is no 3MF unit</source>
        <translation>„%1“ ist keine 3MF-Einheit</translation>
    </message>
    <message>
        <source>its part “%1” is missing</source>
        <translation>ihr Teil „%1“ fehlt</translation>
    </message>
    <message>
        <source>it uses object %1, which it does not define</source>
        <translation>sie verwendet Objekt %1, ohne es zu definieren</translation>
    </message>
    <message>
        <source>It is not a ZIP archive, as files of its format are.</source>
        <translation>Die Datei ist kein ZIP-Archiv, wie es ihr Format verlangt.</translation>
    </message>
    <message>
        <source>The file is cut off or damaged: its archive has no table of contents.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt: Ihr Archiv hat kein Inhaltsverzeichnis.</translation>
    </message>
    <message>
        <source>“%1” is followed by no node</source>
        <translation>auf „%1“ folgt kein Knoten</translation>
    </message>
    <message>
        <source>it closes more braces than it opens</source>
        <translation>sie schließt mehr Klammern, als sie öffnet</translation>
    </message>
    <message>
        <source>It is not a VRML file: it starts with neither “#VRML V1.0” nor “#VRML V2.0”.</source>
        <translation>Dies ist keine VRML-Datei: Sie beginnt weder mit „#VRML V1.0“ noch mit „#VRML V2.0“.</translation>
    </message>
    <message>
        <source>Its part “%1” cannot be read. %2</source>
        <translation>Ihr Teil „%1“ kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>its VRML cannot be parsed</source>
        <translation>ihr VRML lässt sich nicht auswerten</translation>
    </message>
    <message>
        <source>an elevation grid has %1 of %2 heights</source>
        <translation>ein Höhengitter hat %1 von %2 Höhen</translation>
    </message>
    <message>
        <source>a %1 counts more points than it has</source>
        <translation>ein Knoten %1 zählt mehr Punkte, als er hat</translation>
    </message>
    <message>
        <source>it uses “%1”, which it has not defined</source>
        <translation>sie verwendet „%1“, ohne es definiert zu haben</translation>
    </message>
    <message>
        <source>the %1 of a %2 is not a list of numbers</source>
        <translation>das Feld %1 eines Knotens %2 ist keine Zahlenliste</translation>
    </message>
    <message>
        <source>It is XML, but not X3D: its root element is “%1”.</source>
        <translation>Die Datei ist XML, aber kein X3D: Ihr Wurzelelement ist „%1“.</translation>
    </message>
    <message>
        <source>line %1 of its XML: %2</source>
        <translation>Zeile %1 ihres XML: %2</translation>
    </message>
    <message>
        <source>A face&apos;s vertex index is out of range: it is %1.</source>
        <translation>Ein Eckpunktindex einer Fläche liegt außerhalb des Bereichs: Er ist %1.</translation>
    </message>
    <message>
        <source>--set %1 fills a field of the catalogue. To change how models are measured, use --set &apos;%2&apos;.</source>
        <translation>--set %1 füllt ein Feld des Katalogs. Um zu ändern, wie Modelle gemessen werden, verwenden Sie --set &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Preparing the search</source>
        <translation>Suche vorbereiten</translation>
    </message>
    <message>
        <source>A matrix in this order needs one model for %1, and the collection has %2. Use --ids, which lists the order of its own models.</source>
        <translation>Eine Matrix in dieser Reihenfolge braucht genau ein Modell für %1, die Sammlung hat aber %2. Verwenden Sie --ids, das die Reihenfolge ihrer eigenen Modelle auflistet.</translation>
    </message>
    <message>
        <source>The library is kept in the folder, and has moved with it.</source>
        <translation>Die Bibliothek liegt im Ordner und ist mit ihm umgezogen.</translation>
    </message>
    <message>
        <source>--json and --format ask for different things. Give only one.</source>
        <translation>--json und --format verlangen Verschiedenes. Geben Sie nur eines an.</translation>
    </message>
    <message>
        <source>Likeness writes no workbooks. Give a name that ends in .csv, which spreadsheets open.</source>
        <translation>Likeness schreibt keine Arbeitsmappen. Geben Sie einen Namen mit der Endung .csv an, die Tabellenkalkulationen öffnen.</translation>
    </message>
</context>
<context>
    <name>likeness::ThumbnailGrid</name>
    <message>
        <source>Larger Pictures</source>
        <translation>Größere Bilder</translation>
    </message>
    <message>
        <source>Smaller Pictures</source>
        <translation>Kleinere Bilder</translation>
    </message>
</context>
<context>
    <name>likeness::TiersView</name>
    <message>
        <source>Pick a method to compare with, above.</source>
        <translation>Wählen Sie oben eine Methode zum Vergleich.</translation>
    </message>
    <message>
        <source>Drawing the tier image</source>
        <translation>Trefferbild zeichnen</translation>
    </message>
</context>
<context>
    <name>likeness::TileMatrix</name>
    <message>
        <source>%1 against %2
%3</source>
        <translation>%1 gegen %2
%3</translation>
    </message>
    <message>
        <source>Not computed yet</source>
        <translation>Noch nicht berechnet</translation>
    </message>
</context>
<context>
    <name>likeness::TileView</name>
    <message>
        <source>Each alone, and the two fused</source>
        <translation>Jede allein und beide fusioniert</translation>
    </message>
    <message>
        <source>Over whole lists: Spearman %L1, Kendall %L2, and %3% of the top %4 in common.</source>
        <translation>Über ganze Listen: Spearman %L1, Kendall %L2 und %3&#xa0;% der ersten %4 gemeinsam.</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>Alle Kacheln</translation>
    </message>
    <message>
        <source>Comparing rankings</source>
        <translation>Rangfolgen vergleichen</translation>
    </message>
    <message>
        <source>A query, a model of its class, and that model&apos;s two ranks. Drag over the tile to list a region; double-click a pair to see it in 3-D.</source>
        <translation>Eine Anfrage, ein Modell ihrer Klasse und dessen zwei Ränge. Ziehen Sie über die Kachel, um einen Bereich aufzulisten; ein Doppelklick zeigt ein Paar in 3D.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Rank under %1</source>
        <translation>Rang bei %1</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Pairs in the region: %L1</source>
        <translation>Paare im Bereich: %L1</translation>
    </message>
    <message>
        <source>%1 (the first %2)</source>
        <translation>%1 (die ersten %2)</translation>
    </message>
    <message>
        <source>The pairs that they differ on most</source>
        <translation>Die Paare mit den größten Unterschieden</translation>
    </message>
</context>
<context>
    <name>likeness::TopBar</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
</context>
</TS>
