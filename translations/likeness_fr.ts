<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated by a language model, and not checked by a native speaker. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Backups</name>
    <message>
        <source>Likeness libraries (*.likeness)</source>
        <translation>Bibliothèques Likeness (*.likeness)</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>The backup is restored. The library that it replaced is now %1.</source>
        <translation>La sauvegarde est restaurée. La bibliothèque qu’elle remplace est maintenant %1.</translation>
    </message>
</context>
<context>
    <name>Categories</name>
    <message>
        <source>Rarer values</source>
        <translation>Valeurs plus rares</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sans classe</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Aucune valeur</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>No number</source>
        <translation>Aucun nombre</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
</context>
<context>
    <name>ChoiceMenus</name>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Mirrored</source>
        <translation>En miroir</translation>
    </message>
</context>
<context>
    <name>ContactSheet</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>Le fichier est illisible</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Synthetic models, which depict no real objects</source>
        <translation>Modèles synthétiques, qui ne représentent aucun objet réel</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Page %1</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>1 model</source>
        <translation>1 modèle</translation>
    </message>
    <message>
        <source>%1 models</source>
        <translation>%1 modèles</translation>
    </message>
</context>
<context>
    <name>Drawable</name>
    <message>
        <source>Simplified from %1 triangles for display.</source>
        <translation>Simplifié pour l’affichage à partir de %1 triangles.</translation>
    </message>
</context>
<context>
    <name>EditDialog</name>
    <message>
        <source>Will be emptied for all</source>
        <translation>Sera vidé pour tous</translation>
    </message>
</context>
<context>
    <name>HeatmapScene</name>
    <message>
        <source>Rank in row</source>
        <translation>Rang dans la ligne</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>s. o.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Likeness %1</source>
        <translation>Likeness %1</translation>
    </message>
    <message>
        <source>Finds the objects in a collection of 3-D scans that look alike.</source>
        <translation>Trouve les objets qui se ressemblent dans une collection de scans 3D.</translation>
    </message>
    <message>
        <source>Matching is of whole objects, by shape alone. It ignores colour, size and pose, and does not fit a sherd to its vessel.</source>
        <translation>La comparaison porte sur des objets entiers, par leur seule forme. Elle ignore la couleur, la taille et l’orientation, et ne rattache pas un tesson à son vase.</translation>
    </message>
    <message>
        <source>About Likeness</source>
        <translation>À propos de Likeness</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Click, arrow keys</source>
        <translation>Clic, flèches</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Trouver des similaires</translation>
    </message>
    <message>
        <source>Double-click, Enter</source>
        <translation>Double-clic, Entrée</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Right-click, Menu key</source>
        <translation>Clic droit, touche Menu</translation>
    </message>
    <message>
        <source>3-D view</source>
        <translation>Vue 3D</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Drag, arrow keys</source>
        <translation>Glisser, flèches</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>The same with Shift</source>
        <translation>De même avec Maj</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Wheel, + and -</source>
        <translation>Molette, + et -</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Double-click, Home</source>
        <translation>Double-clic, Début</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Articles</translation>
    </message>
    <message>
        <source>Libraries and their licences</source>
        <translation>Bibliothèques logicielles et leurs licences</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Domaine public</translation>
    </message>
    <message>
        <source>The typeface Inter</source>
        <translation>La police Inter</translation>
    </message>
    <message>
        <source>Larger pictures</source>
        <translation>Images plus grandes</translation>
    </message>
    <message>
        <source>Smaller pictures</source>
        <translation>Images plus petites</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Filter by name or keyword</source>
        <translation>Filtrer par nom ou mot-clé</translation>
    </message>
    <message>
        <source>Edit class, fields and notes</source>
        <translation>Modifier la classe, les champs et les notes</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>Plus comme ceci</translation>
    </message>
    <message>
        <source>Not this</source>
        <translation>Pas ceci</translation>
    </message>
    <message>
        <source>Show all models</source>
        <translation>Afficher tous les modèles</translation>
    </message>
    <message>
        <source>Set a point to measure from</source>
        <translation>Placer un point de mesure</translation>
    </message>
    <message>
        <source>Click, or Ctrl with the arrow keys and then Space</source>
        <translation>Clic, ou Ctrl + flèches puis Espace</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Ajouter à la sélection</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Drag with Shift, or L and then drag</source>
        <translation>Maj + glisser, ou L puis glisser</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Ne rien sélectionner</translation>
    </message>
    <message>
        <source>Show in Explore</source>
        <translation>Afficher dans Explorer</translation>
    </message>
    <message>
        <source>Drag, Ctrl with the arrow keys</source>
        <translation>Glisser, Ctrl + flèches</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>Afficher toute la carte</translation>
    </message>
    <message>
        <source>Sketch pad</source>
        <translation>Zone de dessin</translation>
    </message>
    <message>
        <source>Move the pen</source>
        <translation>Déplacer le crayon</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Lower or lift the pen</source>
        <translation>Poser ou lever le crayon</translation>
    </message>
    <message>
        <source>Charts and tables</source>
        <translation>Graphiques et tableaux</translation>
    </message>
    <message>
        <source>Select a region</source>
        <translation>Sélectionner une zone</translation>
    </message>
    <message>
        <source>Add a cell</source>
        <translation>Ajouter une cellule</translation>
    </message>
    <message>
        <source>Ctrl-click, or Ctrl with the arrow keys and then Space</source>
        <translation>Ctrl + clic, ou Ctrl + flèches puis Espace</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Sort by the cell&apos;s column</source>
        <translation>Trier selon la colonne de la cellule</translation>
    </message>
    <message>
        <source>Sort by the cell&apos;s row</source>
        <translation>Trier selon la ligne de la cellule</translation>
    </message>
    <message>
        <source>Copy the numbers</source>
        <translation>Copier les valeurs</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The language will change when you next start Likeness.</source>
        <translation>La langue changera au prochain démarrage de Likeness.</translation>
    </message>
    <message>
        <source>Language of the &amp;System</source>
        <translation>Langue du &amp;système</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Collections &amp;récentes</translation>
    </message>
    <message>
        <source>&amp;Open Folder…</source>
        <translation>&amp;Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>Open the S&amp;ample Collection</source>
        <translation>Ouvrir la collection d’&amp;exemple</translation>
    </message>
    <message>
        <source>&amp;Search with a Mesh File…</source>
        <translation>Rechercher avec un fichier de &amp;maillage…</translation>
    </message>
    <message>
        <source>&amp;Close Collection</source>
        <translation>&amp;Fermer la collection</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Colours of the &amp;System</source>
        <translation>Couleurs du &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Raccourcis</translation>
    </message>
    <message>
        <source>&amp;About Likeness</source>
        <translation>À &amp;propos de Likeness</translation>
    </message>
</context>
<context>
    <name>ModelMenu</name>
    <message>
        <source>Edit Class, Fields and Notes…</source>
        <translation>Modifier la classe, les champs et les notes…</translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation>Axe vertical</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Seek in Another Collection…</source>
        <translation>Chercher dans une autre collection…</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>Copier le chemin</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Afficher dans le dossier</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>En miroir</translation>
    </message>
    <message>
        <source>Taken to share a unit</source>
        <translation>Unité supposée commune</translation>
    </message>
</context>
<context>
    <name>QApplication</name>
    <message>
        <source>Finds the objects in a collection of 3-D scans that look alike.</source>
        <translation>Trouve les objets qui se ressemblent dans une collection de scans 3D.</translation>
    </message>
    <message>
        <source>The collection to open.</source>
        <translation>La collection à ouvrir.</translation>
    </message>
    <message>
        <source>A mesh file to search for.</source>
        <translation>Un fichier de maillage à rechercher.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>(no class)</source>
        <translation>(sans classe)</translation>
    </message>
    <message>
        <source>What %1 finds for each class</source>
        <translation>Ce que %1 trouve pour chaque classe</translation>
    </message>
    <message>
        <source>Class of the query</source>
        <translation>Classe de la requête</translation>
    </message>
    <message>
        <source>Class of the result</source>
        <translation>Classe du résultat</translation>
    </message>
    <message>
        <source>Share of the first tier</source>
        <translation>Part du first tier</translation>
    </message>
    <message>
        <source>%1 (the worst %2)</source>
        <translation>%1 (les %2 pires)</translation>
    </message>
    <message>
        <source>Classes, worst first</source>
        <translation>Classes, les pires d’abord</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Justes</translation>
    </message>
    <message>
        <source>Most mistaken for</source>
        <translation>Surtout confondue avec</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>% of classes</source>
        <translation>% des classes</translation>
    </message>
    <message>
        <source>%1 of combined descriptors</source>
        <translation>%1 des descripteurs combinés</translation>
    </message>
    <message>
        <source>Combination</source>
        <translation>Combinaison</translation>
    </message>
    <message>
        <source>BEST</source>
        <translation>BEST</translation>
    </message>
    <message>
        <source>Each descriptor under its own best measure, picked on the very queries that are then scored, as in the paper</source>
        <translation>Chaque descripteur avec sa meilleure mesure, choisie sur les requêtes mêmes qui sont ensuite évaluées, comme dans l’article</translation>
    </message>
    <message>
        <source>CV</source>
        <translation>CV</translation>
    </message>
    <message>
        <source>BEST, cross-validated: each class is scored with measures that were picked on other classes</source>
        <translation>BEST en validation croisée&#xa0;: chaque classe est évaluée avec des mesures choisies sur d’autres classes</translation>
    </message>
    <message>
        <source>The best of its row</source>
        <translation>La meilleure de sa ligne</translation>
    </message>
    <message>
        <source>Against the best of its row: p = %L1, Holm-corrected</source>
        <translation>Face à la meilleure de sa ligne&#xa0;: p = %L1, avec correction de Holm</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Not significantly below the row&apos;s best</source>
        <translation>Pas significativement sous la meilleure de la ligne</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Tier image of %1</source>
        <translation>Image des rangs de %1</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Second tier</source>
        <translation>Second tier</translation>
    </message>
    <message>
        <source>First tier</source>
        <translation>First tier</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>Plus proche voisin</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doublons</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dessiner</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>Classer</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Évaluer</translation>
    </message>
    <message>
        <source>Correlate</source>
        <translation>Corréler</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Coloration</translation>
    </message>
    <message>
        <source>Colour by rank</source>
        <translation>Couleur par rang</translation>
    </message>
    <message>
        <source>Colour by value</source>
        <translation>Couleur par valeur</translation>
    </message>
    <message>
        <source>Stopped before the end. What was computed is kept.</source>
        <translation>Arrêté avant la fin. Ce qui a été calculé est conservé.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Toutes les classes</translation>
    </message>
    <message>
        <source>Imported features</source>
        <translation>Caractéristiques importées</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Scores, with 95% confidence intervals</source>
        <translation>Scores, avec intervalles de confiance à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Sans objet</translation>
    </message>
    <message>
        <source>%1 by class</source>
        <translation>%1 par classe</translation>
    </message>
    <message>
        <source>Not this</source>
        <translation>Pas ceci</translation>
    </message>
    <message>
        <source>%1 (Goodall&apos;s protocol)</source>
        <translation>%1 (protocole de Goodall)</translation>
    </message>
</context>
<context>
    <name>SeekElsewhere</name>
    <message>
        <source>You are searching another collection for %1.</source>
        <translation>Vous cherchez %1 dans une autre collection.</translation>
    </message>
    <message>
        <source>Return to %1</source>
        <translation>Revenir à %1</translation>
    </message>
    <message>
        <source>Seek in Another Collection</source>
        <translation>Chercher dans une autre collection</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>Le fichier a changé pendant sa lecture.</translation>
    </message>
    <message>
        <source>The texture “%1” is missing.</source>
        <translation>La texture «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>The file is cut off: its header has no “end_header”.</source>
        <translation>Le fichier est tronqué&#xa0;: son en-tête n’a pas de «&#xa0;end_header&#xa0;».</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>triangles</translation>
    </message>
    <message>
        <source>%1 bytes after the last triangle were ignored.</source>
        <translation>Octets ignorés après le dernier triangle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 1 GiB.</source>
        <translation>Le fichier dépasse la limite de 1 Gio.</translation>
    </message>
    <message>
        <source>It holds NUL characters, so it is not plain text. Save it as UTF-8 text or CSV.</source>
        <translation>Le fichier contient des caractères NUL&#xa0;: ce n’est pas du texte brut. Enregistrez-le en texte UTF-8 ou en CSV.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8; in a spreadsheet, choose &quot;CSV UTF-8&quot;.</source>
        <translation>Ce n’est pas du texte UTF-8. Enregistrez-le en UTF-8&#xa0;; dans un tableur, choisissez «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1, par rapport à %2</translation>
    </message>
    <message>
        <source>Cannot open the folder %1: %2.</source>
        <translation>Impossible d’ouvrir le dossier %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>1 unit</source>
        <translation>1 unité</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 unités</translation>
    </message>
    <message>
        <source>%1 units²</source>
        <translation>%1 unités²</translation>
    </message>
    <message>
        <source>%1 units³</source>
        <translation>%1 unités³</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>déplacé</translation>
    </message>
    <message>
        <source>rotated</source>
        <translation>tourné</translation>
    </message>
    <message>
        <source>rescaled by %1</source>
        <translation>mis à l’échelle %1</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>en miroir</translation>
    </message>
    <message>
        <source>decimated to %1%</source>
        <translation>décimé à %1&#xa0;%</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>identique</translation>
    </message>
    <message>
        <source>re-exported</source>
        <translation>réexporté</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>%1 of the %2 queries have an exact copy in their class, which raises the scores. &quot;likeness-cli duplicates&quot; lists them.</source>
        <translation>Requêtes ayant une copie exacte dans leur classe, ce qui gonfle les scores&#xa0;: %1 sur %2. «&#xa0;likeness-cli duplicates&#xa0;» en donne la liste.</translation>
    </message>
    <message>
        <source>The name of %1 holds a line break, so it cannot be listed. Rename it.</source>
        <translation>Le nom de %1 contient un saut de ligne et ne peut donc pas être listé. Renommez-le.</translation>
    </message>
    <message>
        <source>--exclude %1 names nothing in %2.</source>
        <translation>--exclude %1 ne désigne rien dans %2.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>Dimensions</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Fermé</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no, so the volume is only a rough guide</source>
        <translation>non, le volume n’est donc qu’indicatif</translation>
    </message>
    <message>
        <source>File&apos;s unit</source>
        <translation>Unité du fichier</translation>
    </message>
    <message>
        <source>not declared</source>
        <translation>non déclarée</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>Inclut</translation>
    </message>
    <message>
        <source>%1 would replace %2. Choose another name.</source>
        <translation>%1 remplacerait %2. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Par défaut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>May be repeated.</source>
        <translation>Peut être répété.</translation>
    </message>
    <message>
        <source>Likeness finds 3-D models that look alike, and compares the ways of finding them.</source>
        <translation>Likeness trouve les modèles 3D qui se ressemblent, et compare les façons de les trouver.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Commandes&#xa0;:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Exemples&#xa0;:</translation>
    </message>
    <message>
        <source>&quot;likeness-cli COMMAND --help&quot; explains a command, and --version prints the version. The exit status is 0 on success, 1 on failure and 2 on wrong usage.</source>
        <translation>«&#xa0;likeness-cli COMMAND --help&#xa0;» explique une commande, et --version affiche la version. Le code de sortie est 0 en cas de succès, 1 en cas d’échec et 2 en cas d’erreur d’utilisation.</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS]</source>
        <translation>Utilisation&#xa0;: %1 [OPTIONS]</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>Arguments&#xa0;:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>There is no file %1, here or in %2.</source>
        <translation>Le fichier %1 n’existe ni ici, ni dans %2.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 a été écrit.</translation>
    </message>
    <message>
        <source>%1 is no valid %2</source>
        <translation>%1 n’est pas une valeur valide de %2</translation>
    </message>
    <message>
        <source>its Draco data lacks attribute %1</source>
        <translation>il manque l’attribut %1 à ses données Draco</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 times its size, or %2 GiB.</source>
        <translation>Décompressé, le fichier dépasse la limite de %1 fois sa taille, ou de %2 Gio.</translation>
    </message>
</context>
<context>
    <name>Textures</name>
    <message>
        <source>in the file</source>
        <translation>incluse dans le fichier</translation>
    </message>
    <message>
        <source>The texture %1 is not shown: %2.</source>
        <translation>La texture %1 n’est pas affichée&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>likeness::AppState</name>
    <message>
        <source>This looks like the collection that used to be in %1.</source>
        <translation>Cette collection ressemble à celle qui se trouvait dans %1.</translation>
    </message>
    <message>
        <source>Bring its classes and notes here</source>
        <translation>Rapatrier ses classes et ses notes</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>likeness::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>likeness::Bench</name>
    <message>
        <source>Choose a label file</source>
        <translation>Choisir un fichier d’étiquettes</translation>
    </message>
    <message>
        <source>Labels (*.cla *.csv *.tsv *.txt)</source>
        <translation>Étiquettes (*.cla *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Getting the collection ready</source>
        <translation>Préparation de la collection</translation>
    </message>
    <message>
        <source>Scoring can begin once every model has been read.</source>
        <translation>L’évaluation pourra commencer une fois tous les modèles lus.</translation>
    </message>
    <message>
        <source>These labels cannot be used</source>
        <translation>Ces étiquettes sont inutilisables</translation>
    </message>
    <message>
        <source>They give no class %1 or more of this collection&apos;s models.</source>
        <translation>Elles ne donnent à aucune classe au moins %1 modèles de cette collection.</translation>
    </message>
    <message>
        <source>Use the collection&apos;s own classes</source>
        <translation>Utiliser les classes de la collection</translation>
    </message>
    <message>
        <source>Scoring needs classes</source>
        <translation>L’évaluation demande des classes</translation>
    </message>
    <message>
        <source>A search is scored by whether it finds models of the query&apos;s class, and no class here has %1 models or more. Choose a CSV file with “file” and “class” columns, or a Princeton Shape Benchmark .cla file. You can also give models a class in Explore.</source>
        <translation>Une recherche est évaluée selon qu’elle retrouve les modèles de la classe de la requête, et aucune classe n’a ici au moins %1 modèles. Choisissez un fichier CSV avec les colonnes «&#xa0;file&#xa0;» et «&#xa0;class&#xa0;», ou un fichier .cla du Princeton Shape Benchmark. Vous pouvez aussi attribuer une classe aux modèles dans Explorer.</translation>
    </message>
    <message>
        <source>Choose a label file…</source>
        <translation>Choisir un fichier d’étiquettes…</translation>
    </message>
</context>
<context>
    <name>likeness::BlockImage</name>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1&#xa0;: %2 (%3)</translation>
    </message>
</context>
<context>
    <name>likeness::CardModel</name>
    <message>
        <source>%1% similar</source>
        <translation>Similaire à %1&#xa0;%</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Pertinent</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Non pertinent</translation>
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
        <translation>Le nom doit finir par .png, .svg, .pdf ou .csv.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
</context>
<context>
    <name>likeness::ClassTree</name>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Toutes les classes</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sans classe</translation>
    </message>
</context>
<context>
    <name>likeness::ClassesPage</name>
    <message>
        <source>Scoring classes</source>
        <translation>Évaluation des classes</translation>
    </message>
    <message>
        <source>%1 of each class, worst first for %2</source>
        <translation>%1 de chaque classe, en commençant par la pire pour %2</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>%1 models in %2</source>
        <translation>%1 modèles dans %2</translation>
    </message>
    <message>
        <source>Click to see its queries</source>
        <translation>Cliquez pour voir ses requêtes</translation>
    </message>
    <message>
        <source>% won on all scores</source>
        <translation>% gagnées, tous scores</translation>
    </message>
</context>
<context>
    <name>likeness::ClassifyWorkspace</name>
    <message>
        <source>Accept selected</source>
        <translation>Accepter la sélection</translation>
    </message>
    <message>
        <source>Suggesting classes</source>
        <translation>Suggestion de classes</translation>
    </message>
    <message>
        <source>No class yet</source>
        <translation>Sans classe</translation>
    </message>
    <message>
        <source>May be misfiled</source>
        <translation>Peut-être mal classés</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Export this list</source>
        <translation>Exporter cette liste</translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation>Lecture du dossier</translation>
    </message>
    <message>
        <source>Classes are suggested once every model is there.</source>
        <translation>Les classes sont suggérées une fois tous les modèles lus.</translation>
    </message>
    <message>
        <source>No class yet (%1)</source>
        <translation>Sans classe (%1)</translation>
    </message>
    <message>
        <source>May be misfiled (%1)</source>
        <translation>Peut-être mal classés (%1)</translation>
    </message>
    <message>
        <source>Each shows the class that its neighbours in shape suggest, and the confidence. A tick marks a confident one.</source>
        <translation>Chacun indique la classe que suggèrent ses voisins de forme, et la confiance. Une coche signale une suggestion sûre.</translation>
    </message>
    <message>
        <source>Their neighbours in shape are mostly of another class. Shape is not everything, so look before you accept.</source>
        <translation>Leurs voisins de forme sont surtout d’une autre classe. La forme ne dit pas tout&#xa0;: regardez avant d’accepter.</translation>
    </message>
    <message>
        <source>No classes to learn from</source>
        <translation>Aucune classe pour servir d’exemple</translation>
    </message>
    <message>
        <source>Import a catalogue, or give a few models of each kind a class in Explore.</source>
        <translation>Importez un catalogue, ou attribuez une classe à quelques modèles de chaque type dans Explorer.</translation>
    </message>
    <message>
        <source>Nothing looks misfiled</source>
        <translation>Rien ne semble mal classé</translation>
    </message>
    <message>
        <source>No model&apos;s neighbours speak clearly for another class.</source>
        <translation>Pour aucun modèle, les voisins ne plaident nettement pour une autre classe.</translation>
    </message>
    <message>
        <source>Nothing to suggest</source>
        <translation>Rien à suggérer</translation>
    </message>
    <message>
        <source>The models that have no class are like none that has one.</source>
        <translation>Les modèles sans classe ne ressemblent à aucun de ceux qui en ont une.</translation>
    </message>
    <message>
        <source>Every model has a class</source>
        <translation>Tous les modèles ont une classe</translation>
    </message>
    <message>
        <source>To classify a new acquisition, drop its mesh file on this window.</source>
        <translation>Pour classer une nouvelle acquisition, déposez son fichier de maillage sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Select a model to see it beside its neighbours.</source>
        <translation>Sélectionnez un modèle pour le voir à côté de ses voisins.</translation>
    </message>
    <message>
        <source>Accept %1 confident</source>
        <translation>Accepter les sûres (%1)</translation>
    </message>
    <message>
        <source>Classification of %1</source>
        <translation>Classement de %1</translation>
    </message>
    <message>
        <source>Suggested classes</source>
        <translation>Classes suggérées</translation>
    </message>
    <message>
        <source>Models that may be misfiled</source>
        <translation>Modèles peut-être mal classés</translation>
    </message>
    <message>
        <source>The percentage is the confidence in the suggested class.</source>
        <translation>Le pourcentage est la confiance dans la classe suggérée.</translation>
    </message>
    <message>
        <source>Lists of suggestions</source>
        <translation>Listes de suggestions</translation>
    </message>
</context>
<context>
    <name>likeness::CollectionMenu</name>
    <message>
        <source>&amp;Collection</source>
        <translation>&amp;Collection</translation>
    </message>
    <message>
        <source>&amp;Look for Changes</source>
        <translation>Chercher les &amp;modifications</translation>
    </message>
    <message>
        <source>&amp;Skipped Files and Warnings…</source>
        <translation>&amp;Fichiers ignorés et avertissements…</translation>
    </message>
    <message>
        <source>&amp;Back Up Library…</source>
        <translation>&amp;Sauvegarder la bibliothèque…</translation>
    </message>
    <message>
        <source>Back Up Library</source>
        <translation>Sauvegarder la bibliothèque</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Export Everything Typed…</source>
        <translation>Exporter &amp;toutes les saisies…</translation>
    </message>
    <message>
        <source>Export Everything Typed</source>
        <translation>Exporter toutes les saisies</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Fichiers JSON (*.json)</translation>
    </message>
    <message>
        <source>&amp;Keep the Library in This Folder</source>
        <translation>&amp;Garder la bibliothèque dans ce dossier</translation>
    </message>
    <message>
        <source>&amp;Import Catalogue…</source>
        <translation>&amp;Importer un catalogue…</translation>
    </message>
    <message>
        <source>Import Catalogue</source>
        <translation>Importer un catalogue</translation>
    </message>
    <message>
        <source>Spreadsheets saved as text (*.csv *.tsv *.txt);;Classifications (*.cla);;All files (*)</source>
        <translation>Tableaux enregistrés en texte (*.csv *.tsv *.txt);;Classifications (*.cla);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Export &amp;Catalogue…</source>
        <translation>Exporter le &amp;catalogue…</translation>
    </message>
    <message>
        <source>Export Catalogue</source>
        <translation>Exporter le catalogue</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>E&amp;xclude Subfolders…</source>
        <translation>E&amp;xclure des sous-dossiers…</translation>
    </message>
    <message>
        <source>&amp;Up Axis</source>
        <translation>&amp;Axe vertical</translation>
    </message>
    <message>
        <source>Up Axis</source>
        <translation>Axe vertical</translation>
    </message>
    <message>
        <source>U&amp;nit</source>
        <translation>&amp;Unité</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 a été enregistré.</translation>
    </message>
    <message>
        <source>The library is now kept in the collection&apos;s folder. Whoever opens the folder sees the same classes and notes.</source>
        <translation>La bibliothèque est maintenant dans le dossier de la collection. Quiconque ouvre ce dossier voit les mêmes classes et les mêmes notes.</translation>
    </message>
</context>
<context>
    <name>likeness::CombinationForm</name>
    <message>
        <source>Normalisation</source>
        <translation>Normalisation</translation>
    </message>
    <message>
        <source>Re-rank by neighbours</source>
        <translation>Réordonner par voisinage</translation>
    </message>
    <message>
        <source>α: the 0.1 quantile</source>
        <translation>α&#xa0;: le quantile 0,1</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Z-score</source>
        <translation>Score z</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Add a descriptor</source>
        <translation>Ajouter un descripteur</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Descripteur</translation>
    </message>
    <message>
        <source>The default method before re-ranking. It has its own measure.</source>
        <translation>La méthode par défaut avant réordonnancement. Elle a sa propre mesure.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Each term is divided by the distance that a tenth of its distances fall below.</source>
        <translation>Chaque terme est divisé par la distance sous laquelle se trouve un dixième de ses distances.</translation>
    </message>
    <message>
        <source>Each term is divided by its greatest distance.</source>
        <translation>Chaque terme est divisé par sa plus grande distance.</translation>
    </message>
    <message>
        <source>Each term is divided by its mean distance.</source>
        <translation>Chaque terme est divisé par sa distance moyenne.</translation>
    </message>
    <message>
        <source>Each term counts in standard deviations from its mean distance.</source>
        <translation>Chaque terme compte en écarts types par rapport à sa distance moyenne.</translation>
    </message>
    <message>
        <source>Each term counts by the rank that it gives a model.</source>
        <translation>Chaque terme compte par le rang qu’il donne à un modèle.</translation>
    </message>
    <message>
        <source>Draws together the models that have the same near neighbours.</source>
        <translation>Rapproche les modèles qui ont les mêmes proches voisins.</translation>
    </message>
</context>
<context>
    <name>likeness::CompareView</name>
    <message>
        <source>Turn the match to its best alignment</source>
        <translation>Tourner le résultat vers son meilleur alignement</translation>
    </message>
    <message>
        <source>Mirror the match if it fits better so</source>
        <translation>Inverser le résultat en miroir s’il s’ajuste mieux ainsi</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
</context>
<context>
    <name>likeness::ConfusionPage</name>
    <message>
        <source>Finding mistakes</source>
        <translation>Recherche des confusions</translation>
    </message>
    <message>
        <source>The share of its queries&apos; first tiers that is of the class itself.</source>
        <translation>La part du first tier de ses requêtes qui relève de la classe elle-même.</translation>
    </message>
    <message>
        <source>The share of its queries&apos; first tiers that is of the class that it is most mistaken for.</source>
        <translation>La part du first tier de ses requêtes qui relève de la classe avec laquelle elle est le plus confondue.</translation>
    </message>
</context>
<context>
    <name>likeness::CurveView</name>
    <message>
        <source>Precision and recall</source>
        <translation>Précision et rappel</translation>
    </message>
    <message>
        <source>%1 (the first %2 of %3)</source>
        <translation>%1 (les %2 premières sur %3)</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
</context>
<context>
    <name>likeness::DensityPlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
</context>
<context>
    <name>likeness::DescriptorPlot</name>
    <message>
        <source>Component</source>
        <translation>Composante</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Descriptor to plot</source>
        <translation>Descripteur à tracer</translation>
    </message>
    <message>
        <source>The query&apos;s descriptor and the match&apos;s</source>
        <translation>Le descripteur de la requête et celui du résultat</translation>
    </message>
</context>
<context>
    <name>likeness::DescriptorTree</name>
    <message>
        <source>Descriptors</source>
        <translation>Descripteurs</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importés</translation>
    </message>
</context>
<context>
    <name>likeness::DetailsPanel</name>
    <message>
        <source>No class</source>
        <translation>Sans classe</translation>
    </message>
    <message>
        <source>Match %1, %2% similar</source>
        <translation>Résultat %1, similaire à %2&#xa0;%</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Trouver des similaires</translation>
    </message>
    <message>
        <source>Edit class, fields and notes</source>
        <translation>Modifier la classe, les champs et les notes</translation>
    </message>
    <message>
        <source>More for this model</source>
        <translation>Autres actions pour ce modèle</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Select a model to see it in 3-D.</source>
        <translation>Sélectionnez un modèle pour le voir en 3D.</translation>
    </message>
    <message>
        <source>Match %1, %2% similar to the nearest example</source>
        <translation>Résultat %1, similaire à %2&#xa0;% à l’exemple le plus proche</translation>
    </message>
    <message>
        <source>100% is the same shape, and near 0% an unrelated one. The rank also weighs each model&apos;s neighbours, so a result can stand above one with a higher percentage.</source>
        <translation>100&#xa0;% désigne la même forme, et près de 0&#xa0;% une forme sans rapport. Le rang tient aussi compte des voisins de chaque modèle&#xa0;: un résultat peut donc en précéder un autre au pourcentage plus élevé.</translation>
    </message>
</context>
<context>
    <name>likeness::DeviationLegend</name>
    <message>
        <source>Distance apart: 0</source>
        <translation>Écart&#xa0;: 0</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>%1% of size</source>
        <translation>%1&#xa0;% de la taille</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Moyenne %1</translation>
    </message>
    <message>
        <source>Maximum %1</source>
        <translation>Maximum %1</translation>
    </message>
    <message>
        <source>How far the two surfaces lie apart on average, once they are aligned.</source>
        <translation>L’écart moyen entre les deux surfaces, une fois alignées.</translation>
    </message>
    <message>
        <source>How far the two surfaces lie apart at the most, once they are aligned.</source>
        <translation>L’écart maximal entre les deux surfaces, une fois alignées.</translation>
    </message>
</context>
<context>
    <name>likeness::DrawWorkspace</name>
    <message>
        <source>Searching</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Open Picture…</source>
        <translation>Ouvrir une image…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Draw one side, and the other follows</source>
        <translation>Dessinez un côté, l’autre suit</translation>
    </message>
    <message>
        <source>Sketch or picture</source>
        <translation>Croquis ou image</translation>
    </message>
    <message>
        <source>Models with a similar outline</source>
        <translation>Modèles au contour similaire</translation>
    </message>
    <message>
        <source>Export this list</source>
        <translation>Exporter cette liste</translation>
    </message>
    <message>
        <source>Similar outlines</source>
        <translation>Contours similaires</translation>
    </message>
    <message>
        <source>Each model is shown from the view that matched. Open one to see it in 3-D, with its look-alikes.</source>
        <translation>Chaque modèle est montré sous la vue qui correspond. Ouvrez-en un pour le voir en 3D, avec ceux qui lui ressemblent.</translation>
    </message>
    <message>
        <source>Search with a Picture</source>
        <translation>Rechercher avec une image</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>Draw an outline</source>
        <translation>Dessinez un contour</translation>
    </message>
    <message>
        <source>Or drop a picture on the window: a silhouette, an outline, a half-section, or a photograph on a plain background.</source>
        <translation>Ou déposez une image sur la fenêtre&#xa0;: une silhouette, un contour, une demi-coupe ou une photographie sur fond uni.</translation>
    </message>
    <message>
        <source>No model matches</source>
        <translation>Aucun modèle ne correspond</translation>
    </message>
    <message>
        <source>Try a wider filter.</source>
        <translation>Essayez un filtre plus large.</translation>
    </message>
    <message>
        <source>Nothing has quite this outline. These are the nearest.</source>
        <translation>Rien n’a tout à fait ce contour. Voici les plus proches.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>The first search takes longest, because each model&apos;s outlines are traced.</source>
        <translation>La première recherche est la plus longue, car les contours de chaque modèle sont tracés.</translation>
    </message>
    <message>
        <source>The tinted shape is what is searched for. Only the outline counts, and the object should stand upright. Ctrl+Z takes a stroke away.</source>
        <translation>La forme teintée est celle qui est recherchée. Seul le contour compte, et l’objet doit être debout. Ctrl+Z retire un trait.</translation>
    </message>
</context>
<context>
    <name>likeness::DuplicatesWorkspace</name>
    <message>
        <source>Bring back those marked “not a duplicate”</source>
        <translation>Rétablir ceux marqués «&#xa0;pas un doublon&#xa0;»</translation>
    </message>
    <message>
        <source>Looking for duplicates</source>
        <translation>Recherche de doublons</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>La recherche a été annulée</translation>
    </message>
    <message>
        <source>Look for duplicates</source>
        <translation>Chercher les doublons</translation>
    </message>
    <message>
        <source>Groups of duplicates</source>
        <translation>Groupes de doublons</translation>
    </message>
    <message>
        <source>The same geometry, even if moved, rescaled, mirrored or decimated. No file is ever deleted.</source>
        <translation>La même géométrie, même déplacée, redimensionnée, en miroir ou décimée. Aucun fichier n’est jamais supprimé.</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexation</translation>
    </message>
    <message>
        <source>Duplicates are sought once every model has been read.</source>
        <translation>Les doublons sont recherchés une fois tous les modèles lus.</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>Aucun doublon</translation>
    </message>
    <message>
        <source>1 group of duplicates</source>
        <translation>1 groupe de doublons</translation>
    </message>
    <message>
        <source>%L1 groups of duplicates</source>
        <translation>%L1 groupes de doublons</translation>
    </message>
    <message>
        <source>Not a Duplicate</source>
        <translation>Pas un doublon</translation>
    </message>
    <message>
        <source>Export this list</source>
        <translation>Exporter cette liste</translation>
    </message>
    <message>
        <source>Models that look alike are being laid over each other. You can work elsewhere meanwhile.</source>
        <translation>Les modèles qui se ressemblent sont en cours de superposition. Vous pouvez travailler ailleurs pendant ce temps.</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 fichiers</translation>
    </message>
    <message>
        <source>The first of its group</source>
        <translation>Le premier de son groupe</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doublons</translation>
    </message>
    <message>
        <source>The number on each picture is that of its group.</source>
        <translation>Le numéro de chaque image est celui de son groupe.</translation>
    </message>
    <message>
        <source>%1 is marked “not a duplicate”. Undo takes that back.</source>
        <translation>%1 est marqué «&#xa0;pas un doublon&#xa0;». «&#xa0;Annuler&#xa0;» retire cette marque.</translation>
    </message>
</context>
<context>
    <name>likeness::EditDialog</name>
    <message>
        <source>Several values, which stay</source>
        <translation>Plusieurs valeurs, conservées</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Edit Entry</source>
        <translation>Modifier la notice</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Nest classes as in: vessel &gt; amphora</source>
        <translation>Imbriquez les classes ainsi&#xa0;: vase &gt; amphore</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Ajouter un champ</translation>
    </message>
    <message>
        <source>Edit of %1</source>
        <translation>Modification de %1</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Several units, which stay</source>
        <translation>Plusieurs unités, conservées</translation>
    </message>
    <message>
        <source>As the file or the collection says</source>
        <translation>Selon le fichier ou la collection</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Name of the new field</source>
        <translation>Nom du nouveau champ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Value of the new field</source>
        <translation>Valeur du nouveau champ</translation>
    </message>
</context>
<context>
    <name>likeness::EvaluateWorkspace</name>
    <message>
        <source>Show the set-up</source>
        <translation>Afficher la configuration</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusion</translation>
    </message>
    <message>
        <source>Tier image</source>
        <translation>Image des rangs</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Requêtes</translation>
    </message>
    <message>
        <source>Fusion</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Mean over queries</source>
        <translation>Moyenne par requête</translation>
    </message>
    <message>
        <source>Mean over classes</source>
        <translation>Moyenne par classe</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Every query counts the same, so large classes weigh more.</source>
        <translation>Chaque requête compte autant&#xa0;: les grandes classes pèsent donc plus.</translation>
    </message>
    <message>
        <source>Every class counts the same, whatever its size.</source>
        <translation>Chaque classe compte autant, quelle que soit sa taille.</translation>
    </message>
</context>
<context>
    <name>likeness::ExclusionsDialog</name>
    <message>
        <source>Leave out of the collection</source>
        <translation>Exclure de la collection</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Exclude Subfolders</source>
        <translation>Exclure des sous-dossiers</translation>
    </message>
    <message>
        <source>Subfolders</source>
        <translation>Sous-dossiers</translation>
    </message>
    <message>
        <source>Names or patterns, one a line</source>
        <translation>Noms ou motifs, un par ligne</translation>
    </message>
    <message>
        <source>No file is touched, and what you typed about a model is kept for its return.</source>
        <translation>Aucun fichier n’est touché, et vos saisies sur un modèle sont conservées pour son retour.</translation>
    </message>
    <message>
        <source>Exclusions</source>
        <translation>Exclusions</translation>
    </message>
</context>
<context>
    <name>likeness::ExploreWorkspace</name>
    <message>
        <source>Searching</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Saved searches</source>
        <translation>Recherches enregistrées</translation>
    </message>
    <message>
        <source>Export this list</source>
        <translation>Exporter cette liste</translation>
    </message>
    <message>
        <source>Edit Class, Fields and Notes</source>
        <translation>Modifier la classe, les champs et les notes</translation>
    </message>
    <message>
        <source>Filter by Name or Keyword</source>
        <translation>Filtrer par nom ou mot-clé</translation>
    </message>
    <message>
        <source>Show All Models</source>
        <translation>Afficher tous les modèles</translation>
    </message>
    <message>
        <source>Find Similar</source>
        <translation>Trouver des similaires</translation>
    </message>
    <message>
        <source>Find Similar to All of These</source>
        <translation>Trouver des similaires à tous ceux-ci</translation>
    </message>
</context>
<context>
    <name>likeness::ExportMenu</name>
    <message>
        <source>Table (CSV)…</source>
        <translation>Tableau (CSV)…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Contact Sheet (PDF)…</source>
        <translation>Planche-contact (PDF)…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>Exporter la liste</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Écriture</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 a été enregistré.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>likeness::FacetList</name>
    <message>
        <source>Not given</source>
        <translation>Non renseigné</translation>
    </message>
</context>
<context>
    <name>likeness::FactsTable</name>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Not closed</source>
        <translation>Non fermé</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>likeness::FieldFilters</name>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
</context>
<context>
    <name>likeness::FilterPanel</name>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Effacer le filtre</translation>
    </message>
    <message>
        <source>Name or keyword</source>
        <translation>Nom ou mot-clé</translation>
    </message>
    <message>
        <source>Filter by name or keyword</source>
        <translation>Filtrer par nom ou mot-clé</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>Aussi&#xa0;: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune valeur</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>likeness::FindingsView</name>
    <message>
        <source>No results yet</source>
        <translation>Pas encore de résultats</translation>
    </message>
    <message>
        <source>This page fills in once the Scores page has its first results.</source>
        <translation>Cette page se remplit dès que la page Scores a ses premiers résultats.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Comparer avec…</translation>
    </message>
</context>
<context>
    <name>likeness::FusionGridView</name>
    <message>
        <source>Descriptors</source>
        <translation>Descripteurs</translation>
    </message>
    <message>
        <source>Gregor&apos;s Fig. 2</source>
        <translation>la fig. 2 de Gregor</translation>
    </message>
    <message>
        <source>My combination&apos;s descriptors</source>
        <translation>Descripteurs de ma combinaison</translation>
    </message>
    <message>
        <source>Combining descriptors</source>
        <translation>Combinaison des descripteurs</translation>
    </message>
</context>
<context>
    <name>likeness::FusionPage</name>
    <message>
        <source>See where it fails</source>
        <translation>Voir où elle échoue</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Find the best for this collection</source>
        <translation>Optimiser pour cette collection</translation>
    </message>
    <message>
        <source>Tries the descriptors and measures of the set-up, and the default method&apos;s shape term.</source>
        <translation>Essaie les descripteurs et les mesures de la configuration, et le terme shape de la méthode par défaut.</translation>
    </message>
    <message>
        <source>A name for it</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Name of the method</source>
        <translation>Nom de la méthode</translation>
    </message>
    <message>
        <source>Use for search</source>
        <translation>Utiliser en recherche</translation>
    </message>
    <message>
        <source>Combination</source>
        <translation>Combinaison</translation>
    </message>
    <message>
        <source>Searching for the best combination</source>
        <translation>Recherche de la meilleure combinaison</translation>
    </message>
    <message>
        <source>… cross-validated</source>
        <translation>… en validation croisée</translation>
    </message>
    <message>
        <source>%1: %L2 on the queries that chose it. Expect %L3 on classes that did not.</source>
        <translation>%1&#xa0;: %L2 sur les requêtes qui l’ont fait choisir. Attendez-vous à %L3 sur d’autres classes.</translation>
    </message>
    <message>
        <source>Type a name for the combination first.</source>
        <translation>Saisissez d’abord un nom pour la combinaison.</translation>
    </message>
    <message>
        <source>“%1” now stands for this combination, in Explore and on the command line.</source>
        <translation>«&#xa0;%1&#xa0;» désigne maintenant cette combinaison, dans Explorer et en ligne de commande.</translation>
    </message>
    <message>
        <source>Saved as “%1”. Pick it as the method in Explore, or give its name to --method.</source>
        <translation>Enregistrée sous le nom «&#xa0;%1&#xa0;». Choisissez-la comme méthode dans Explorer, ou donnez son nom à --method.</translation>
    </message>
</context>
<context>
    <name>likeness::GradingForm</name>
    <message>
        <source>Labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>PSB</source>
        <translation>PSB</translation>
    </message>
    <message>
        <source>The query is left out of its own list, as in the Princeton Shape Benchmark.</source>
        <translation>La requête est exclue de sa propre liste, comme dans le Princeton Shape Benchmark.</translation>
    </message>
    <message>
        <source>Goodall</source>
        <translation>Goodall</translation>
    </message>
    <message>
        <source>The query counts as its own first hit, which raises the first tier by about 0.1.</source>
        <translation>La requête compte comme son propre premier résultat, ce qui relève le first tier d’environ 0,1.</translation>
    </message>
    <message>
        <source>The collection&apos;s</source>
        <translation>De la collection</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Autre fichier…</translation>
    </message>
    <message>
        <source>Finest: %1 classes</source>
        <translation>Le plus fin&#xa0;: %1 classes</translation>
    </message>
    <message>
        <source>Level %1: %2 classes</source>
        <translation>Niveau %1&#xa0;: %2 classes</translation>
    </message>
    <message>
        <source>%L1 of %L2 models are queries.</source>
        <translation>%L1 modèles sur %L2 sont des requêtes.</translation>
    </message>
    <message>
        <source>Labelled, but not in the folder: %L1.</source>
        <translation>Étiquetés, mais absents du dossier&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Queries with an exact copy, which raises the scores: %L1.</source>
        <translation>Requêtes ayant une copie exacte, ce qui gonfle les scores&#xa0;: %L1.</translation>
    </message>
</context>
<context>
    <name>likeness::GridView</name>
    <message>
        <source>%1 of each descriptor under each measure</source>
        <translation>%1 de chaque descripteur avec chaque mesure</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Descripteur</translation>
    </message>
</context>
<context>
    <name>likeness::GroupPanel</name>
    <message>
        <source>Files of the group</source>
        <translation>Fichiers du groupe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>How it differs</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Not a duplicate</source>
        <translation>Pas un doublon</translation>
    </message>
    <message>
        <source>Take the chosen file out of this group, and remember that</source>
        <translation>Retirer le fichier choisi de ce groupe, et s’en souvenir</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Trouver des similaires</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Afficher dans le dossier</translation>
    </message>
</context>
<context>
    <name>likeness::Heatmap</name>
    <message>
        <source>Sort by This &amp;Column</source>
        <translation>Trier selon cette &amp;colonne</translation>
    </message>
    <message>
        <source>Sort by This &amp;Row</source>
        <translation>Trier selon cette &amp;ligne</translation>
    </message>
    <message>
        <source>Not computed yet</source>
        <translation>Pas encore calculé</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Sans objet</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Click to sort</source>
        <translation>Cliquez pour trier</translation>
    </message>
    <message>
        <source>Click to open</source>
        <translation>Cliquez pour ouvrir</translation>
    </message>
</context>
<context>
    <name>likeness::ImportDialog</name>
    <message>
        <source>Matched rows</source>
        <translation>Lignes associées</translation>
    </message>
    <message>
        <source>Matched file</source>
        <translation>Fichier associé</translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation>Lignes écartées</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Rows that name a model: %1 of %2.</source>
        <translation>Lignes qui désignent un modèle&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>No model will change.</source>
        <translation>Aucun modèle ne sera modifié.</translation>
    </message>
    <message>
        <source>%1 of the %2 in the collection will change.</source>
        <translation>À modifier dans la collection&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Values erased: %1.</source>
        <translation>Valeurs effacées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Numbers that a spreadsheet shortened, as 007 to 7, and that stay as they are: %1.</source>
        <translation>Nombres qu’un tableur a raccourcis, comme 007 en 7, et qui restent inchangés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>The column that names each row&apos;s model</source>
        <translation>La colonne qui désigne le modèle de chaque ligne</translation>
    </message>
    <message>
        <source>Empty cells erase what the library holds</source>
        <translation>Les cellules vides effacent le contenu de la bibliothèque</translation>
    </message>
    <message>
        <source>Import Catalogue</source>
        <translation>Importer un catalogue</translation>
    </message>
    <message>
        <source>Key column</source>
        <translation>Colonne clé</translation>
    </message>
    <message>
        <source>Reading the catalogue</source>
        <translation>Lecture du catalogue</translation>
    </message>
    <message>
        <source>Catalogue Import</source>
        <translation>Import du catalogue</translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation>Lecture du dossier</translation>
    </message>
    <message>
        <source>The rows are matched once every model is there.</source>
        <translation>Les lignes sont associées une fois tous les modèles lus.</translation>
    </message>
    <message>
        <source>Matched (%1)</source>
        <translation>Associées (%1)</translation>
    </message>
    <message>
        <source>Left out (%1)</source>
        <translation>Écartées (%1)</translation>
    </message>
    <message>
        <source>Rows of the catalogue</source>
        <translation>Lignes du catalogue</translation>
    </message>
    <message>
        <source>The catalogue is imported. Models changed: %1. Rows left out: %2.</source>
        <translation>Le catalogue est importé. Modèles modifiés&#xa0;: %1. Lignes écartées&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>likeness::Job</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
</context>
<context>
    <name>likeness::JobProgress</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>likeness::LegendPanel</name>
    <message>
        <source>Colour by</source>
        <translation>Colorer par</translation>
    </message>
    <message>
        <source>Number of groups</source>
        <translation>Nombre de groupes</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Class, level %1</source>
        <translation>Classe, niveau %1</translation>
    </message>
    <message>
        <source>Suggested group</source>
        <translation>Groupe suggéré</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
</context>
<context>
    <name>likeness::LinePlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>likeness::LineupPanel</name>
    <message>
        <source>Descriptor</source>
        <translation>Descripteur</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Any methods</source>
        <translation>Méthodes au choix</translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation>Quantile</translation>
    </message>
    <message>
        <source>How far down each list the tiles go</source>
        <translation>Jusqu’où les tuiles descendent dans chaque liste</translation>
    </message>
    <message>
        <source>Compare rankings</source>
        <translation>Comparer les classements</translation>
    </message>
    <message>
        <source>Add a method</source>
        <translation>Ajouter une méthode</translation>
    </message>
    <message>
        <source>Add one, such as sil:jsd</source>
        <translation>Ajouter, p. ex. sil:jsd</translation>
    </message>
    <message>
        <source>What is compared</source>
        <translation>Ce qui est comparé</translation>
    </message>
</context>
<context>
    <name>likeness::MapView</name>
    <message>
        <source>Map of the collection</source>
        <translation>Carte de la collection</translation>
    </message>
</context>
<context>
    <name>likeness::MapWorkspace</name>
    <message>
        <source>Laying out the map</source>
        <translation>Disposition de la carte</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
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
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Show the Whole Map</source>
        <translation>Afficher toute la carte</translation>
    </message>
    <message>
        <source>Save Picture…</source>
        <translation>Enregistrer l’image…</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation>Lecture du dossier</translation>
    </message>
    <message>
        <source>The map is drawn once every model has been read.</source>
        <translation>La carte est dessinée une fois tous les modèles lus.</translation>
    </message>
    <message>
        <source>Nothing to map</source>
        <translation>Rien à cartographier</translation>
    </message>
    <message>
        <source>Put some mesh files in the folder, or open another.</source>
        <translation>Placez des fichiers de maillage dans le dossier, ou ouvrez-en un autre.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Chercher à nouveau</translation>
    </message>
    <message>
        <source>Models that look alike will lie together.</source>
        <translation>Les modèles qui se ressemblent seront voisins.</translation>
    </message>
    <message>
        <source>%1. Near means alike; zoom in for pictures.</source>
        <translation>%1. Proche veut dire semblable&#xa0;; zoomez pour voir les images.</translation>
    </message>
    <message>
        <source>Export the selected models, or else all</source>
        <translation>Exporter les modèles sélectionnés, ou à défaut tous</translation>
    </message>
    <message>
        <source>Selected on the map</source>
        <translation>Sélection sur la carte</translation>
    </message>
</context>
<context>
    <name>likeness::MethodPicker</name>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Typed method</source>
        <translation>Méthode saisie</translation>
    </message>
    <message>
        <source>Terms joined by +, as in shape+2*cord[bins=32]:l2@rerank. Enter searches.</source>
        <translation>Des termes reliés par +, comme shape+2*cord[bins=32]:l2@rerank. Entrée lance la recherche.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>The best all-round match by shape.</source>
        <translation>La meilleure comparaison de formes en général.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistrées</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importés</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Saisie libre</translation>
    </message>
</context>
<context>
    <name>likeness::NearestStrip</name>
    <message>
        <source>Nearest in shape</source>
        <translation>Formes les plus proches</translation>
    </message>
</context>
<context>
    <name>likeness::Opener</name>
    <message>
        <source>Open a folder of models first, then search it with the picture.</source>
        <translation>Ouvrez d’abord un dossier de modèles, puis cherchez-y avec l’image.</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a kind of mesh file that Likeness reads.</source>
        <translation>%1 n’est ni un dossier, ni un type de fichier de maillage que Likeness sait lire.</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Search with a Mesh File</source>
        <translation>Rechercher avec un fichier de maillage</translation>
    </message>
    <message>
        <source>Mesh files (%1)</source>
        <translation>Fichiers de maillage (%1)</translation>
    </message>
    <message>
        <source>Locate “%1”</source>
        <translation>Localiser «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The folder %1 is not there. If it is on a drive that is unplugged, nothing is lost. If it has moved, locate it.</source>
        <translation>Le dossier %1 est introuvable. S’il est sur un disque débranché, rien n’est perdu. S’il a été déplacé, localisez-le.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
</context>
<context>
    <name>likeness::OverlayView</name>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Surfaces shown</source>
        <translation>Surfaces affichées</translation>
    </message>
    <message>
        <source>Mirror the second model if it fits better so</source>
        <translation>Inverser le second modèle en miroir s’il s’ajuste mieux ainsi</translation>
    </message>
    <message>
        <source>Equal size</source>
        <translation>Même taille</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Second</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparaison</translation>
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
        <translation>Le rang des modèles pertinents selon deux méthodes</translation>
    </message>
    <message>
        <source>Where two measures on %1 rank the relevant models</source>
        <translation>Le rang des modèles pertinents selon deux mesures sur %1</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Ranks run from 1, at a tile&apos;s top left, to the %L1 quantile. Agreement is a sharp diagonal, and a Spearman&apos;s ρ (top right) near 1. FT is the R-precision.</source>
        <translation>Les rangs vont de 1, en haut à gauche d’une tuile, au quantile %L1. L’accord se lit à une diagonale nette, et à un ρ de Spearman (en haut à droite) proche de 1. FT est la R-précision.</translation>
    </message>
    <message>
        <source>Would fusing them help?</source>
        <translation>Leur fusion serait-elle utile&#xa0;?</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Fused FT</source>
        <translation>FT fusionné</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>The gain is the fusion&apos;s first tier, less that of the better of the two.</source>
        <translation>Le gain est le first tier de la fusion, moins celui de la meilleure des deux.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Tick two or more on the left</source>
        <translation>Cochez-en au moins deux à gauche</translation>
    </message>
    <message>
        <source>Each pair then gets a tile, which shows whether the two put the relevant models in the same order.</source>
        <translation>Chaque paire reçoit alors une tuile, qui montre si les deux rangent les modèles pertinents dans le même ordre.</translation>
    </message>
    <message>
        <source>Spearman&apos;s rank correlation: 1 if the two put the relevant models in the same order.</source>
        <translation>La corrélation de rangs de Spearman&#xa0;: 1 si les deux rangent les modèles pertinents dans le même ordre.</translation>
    </message>
    <message>
        <source>The first tier of the two, normalised and added.</source>
        <translation>Le first tier des deux, normalisées et additionnées.</translation>
    </message>
</context>
<context>
    <name>likeness::PairList</name>
    <message>
        <source>%1 #%2</source>
        <translation>%1 nº %2</translation>
    </message>
    <message>
        <source>Pairs of a query and a relevant model</source>
        <translation>Paires d’une requête et d’un modèle pertinent</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
</context>
<context>
    <name>likeness::PairView</name>
    <message>
        <source>How two models are shown</source>
        <translation>Affichage des deux modèles</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Superposés</translation>
    </message>
    <message>
        <source>Enlarge the 3-D view</source>
        <translation>Agrandir la vue 3D</translation>
    </message>
</context>
<context>
    <name>likeness::ProblemsDialog</name>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>The file is gone or excluded. Its class and notes are kept for its return.</source>
        <translation>Le fichier a disparu ou est exclu. Sa classe et ses notes sont conservées pour son retour.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>1 file skipped</source>
        <translation>1 fichier ignoré</translation>
    </message>
    <message>
        <source>%1 files skipped</source>
        <translation>%1 fichiers ignorés</translation>
    </message>
    <message>
        <source>1 file missing</source>
        <translation>1 fichier absent</translation>
    </message>
    <message>
        <source>%1 files missing</source>
        <translation>%1 fichiers absents</translation>
    </message>
    <message>
        <source>1 file with warnings</source>
        <translation>1 fichier avec avertissements</translation>
    </message>
    <message>
        <source>%1 files with warnings</source>
        <translation>%1 fichiers avec avertissements</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Skipped Files and Warnings</source>
        <translation>Fichiers ignorés et avertissements</translation>
    </message>
    <message>
        <source>Copy list</source>
        <translation>Copier la liste</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Skipped files are left out of searches. Mend or replace them, then retry. Files with warnings are searched as usual.</source>
        <translation>Les fichiers ignorés sont exclus des recherches. Réparez-les ou remplacez-les, puis réessayez. Les fichiers avec avertissements sont traités normalement.</translation>
    </message>
    <message>
        <source>Every file was read</source>
        <translation>Tous les fichiers ont été lus</translation>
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
%2, avec une confiance de %3&#xa0;%</translation>
    </message>
</context>
<context>
    <name>likeness::QueriesPage</name>
    <message>
        <source>Searching</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Requêtes</translation>
    </message>
    <message>
        <source>Open this search in Explore</source>
        <translation>Ouvrir cette recherche dans Explorer</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Top</translation>
    </message>
    <message>
        <source>Queries, worst first</source>
        <translation>Requêtes, les pires d’abord</translation>
    </message>
</context>
<context>
    <name>likeness::RangeEditor</name>
    <message>
        <source>%1, at least</source>
        <translation>%1, au moins</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, au plus</translation>
    </message>
</context>
<context>
    <name>likeness::RecentCollections</name>
    <message>
        <source>Sample collection</source>
        <translation>Collection d’exemple</translation>
    </message>
</context>
<context>
    <name>likeness::RefinementBar</name>
    <message>
        <source>More Like This</source>
        <translation>Plus comme ceci</translation>
    </message>
    <message>
        <source>Not This</source>
        <translation>Pas ceci</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>Plus comme ceci</translation>
    </message>
    <message>
        <source>Add the selected results to the examples, and search again</source>
        <translation>Ajouter les résultats sélectionnés aux exemples, et relancer la recherche</translation>
    </message>
    <message>
        <source>Not this</source>
        <translation>Pas ceci</translation>
    </message>
    <message>
        <source>Hold back whatever resembles the selected results</source>
        <translation>Faire reculer ce qui ressemble aux résultats sélectionnés</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>More like this. Click to withdraw it.</source>
        <translation>Plus comme ceci. Cliquez pour le retirer.</translation>
    </message>
    <message>
        <source>Not this. Click to withdraw it.</source>
        <translation>Pas ceci. Cliquez pour le retirer.</translation>
    </message>
</context>
<context>
    <name>likeness::ResultPanel</name>
    <message>
        <source>Export or copy</source>
        <translation>Exporter ou copier</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>Exporter en &amp;PNG…</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>Export as &amp;SVG…</source>
        <translation>Exporter en &amp;SVG…</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>Export as PD&amp;F…</source>
        <translation>Exporter en PD&amp;F…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Export &amp;Numbers as CSV…</source>
        <translation>Exporter les &amp;valeurs en CSV…</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>Copier l’&amp;image</translation>
    </message>
    <message>
        <source>C&amp;opy Numbers</source>
        <translation>C&amp;opier les valeurs</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exporter en CSV…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>likeness::ResultTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
</context>
<context>
    <name>likeness::ResultsPanel</name>
    <message>
        <source>a missing model</source>
        <translation>un modèle absent</translation>
    </message>
    <message>
        <source>Similar to “%1”</source>
        <translation>Similaires à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Similar to “%1” and %2 more</source>
        <translation>Similaires à «&#xa0;%1&#xa0;» et à %2 de plus</translation>
    </message>
    <message>
        <source>Chosen models</source>
        <translation>Modèles choisis</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>Tous les modèles</translation>
    </message>
    <message>
        <source>Filtered models</source>
        <translation>Modèles filtrés</translation>
    </message>
    <message>
        <source>Among %1 of %2</source>
        <translation>Parmi %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Among %1</source>
        <translation>Parmi %1</translation>
    </message>
    <message>
        <source>Number of results</source>
        <translation>Nombre de résultats</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>Top %1</translation>
    </message>
    <message>
        <source>Nothing in this collection is close. These are only the nearest.</source>
        <translation>Rien dans cette collection n’est proche. Ce ne sont que les moins éloignés.</translation>
    </message>
    <message>
        <source>Some examples are no longer in the collection, and are left out.</source>
        <translation>Certains exemples ne sont plus dans la collection, et sont omis.</translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation>Lecture du dossier</translation>
    </message>
    <message>
        <source>Models appear here as they are read.</source>
        <translation>Les modèles apparaissent ici au fil de leur lecture.</translation>
    </message>
    <message>
        <source>No models here</source>
        <translation>Aucun modèle ici</translation>
    </message>
    <message>
        <source>Likeness looks in the folder and its subfolders for %1.</source>
        <translation>Likeness cherche dans le dossier et ses sous-dossiers&#xa0;: %1.</translation>
    </message>
    <message>
        <source>None of the files could be read. The link at the bottom right says why.</source>
        <translation>Aucun des fichiers n’a pu être lu. Le lien en bas à droite en donne la raison.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Chercher à nouveau</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>Rien à comparer</translation>
    </message>
    <message>
        <source>There is no other model to find.</source>
        <translation>Il n’y a aucun autre modèle à trouver.</translation>
    </message>
    <message>
        <source>No model passes the filter</source>
        <translation>Aucun modèle ne passe le filtre</translation>
    </message>
    <message>
        <source>Try fewer words, another class or a wider range.</source>
        <translation>Essayez moins de mots, une autre classe ou une plage plus large.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Effacer le filtre</translation>
    </message>
    <message>
        <source>Each percentage is the similarity to the nearest of the examples.</source>
        <translation>Chaque pourcentage est la similarité avec l’exemple le plus proche.</translation>
    </message>
</context>
<context>
    <name>likeness::ReviewRow</name>
    <message>
        <source>Top results</source>
        <translation>Premiers résultats</translation>
    </message>
    <message>
        <source>Missed models</source>
        <translation>Modèles manqués</translation>
    </message>
    <message>
        <source>%3 %L4  ·  %1 of the top %2 in the class %5</source>
        <translation>%3 %L4  ·  %1 des %2 premiers dans la classe %5</translation>
    </message>
    <message>
        <source>None missed</source>
        <translation>Aucun manqué</translation>
    </message>
    <message>
        <source>%1 more of its class, at these ranks</source>
        <translation>Autres de sa classe&#xa0;: %1, à ces rangs</translation>
    </message>
</context>
<context>
    <name>likeness::SavedSearchMenu</name>
    <message>
        <source>Save This Search…</source>
        <translation>Enregistrer cette recherche…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Save This Search</source>
        <translation>Enregistrer cette recherche</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>A name for its examples, filter and method:</source>
        <translation>Un nom pour ses exemples, son filtre et sa méthode&#xa0;:</translation>
    </message>
</context>
<context>
    <name>likeness::SceneTools</name>
    <message>
        <source>Reset the view</source>
        <translation>Réinitialiser la vue</translation>
    </message>
    <message>
        <source>Standard views</source>
        <translation>Vues standard</translation>
    </message>
    <message>
        <source>Show colours and textures</source>
        <translation>Afficher les couleurs et les textures</translation>
    </message>
    <message>
        <source>Measure between two points</source>
        <translation>Mesurer entre deux points</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Coupe</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Enregistrer l’image…</translation>
    </message>
    <message>
        <source>Depth of the cross-section</source>
        <translation>Profondeur de la coupe</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Arrière</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Dessus</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Dessous</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
</context>
<context>
    <name>likeness::SceneView</name>
    <message>
        <source>3-D view</source>
        <translation>Vue 3D</translation>
    </message>
    <message>
        <source>Arrow keys turn the models, plus and minus zoom, and Home resets the view.</source>
        <translation>Les flèches tournent les modèles, plus et moins zooment, et Début réinitialise la vue.</translation>
    </message>
    <message>
        <source>The 3-D view needs OpenGL 3.2, which this display does not offer.</source>
        <translation>La vue 3D demande OpenGL 3.2, que cet affichage ne fournit pas.</translation>
    </message>
</context>
<context>
    <name>likeness::ScoreView</name>
    <message>
        <source>See where it fails</source>
        <translation>Voir où elle échoue</translation>
    </message>
    <message>
        <source>In how many of the classes it is the best of the selected methods.</source>
        <translation>La part des classes où elle est la meilleure des méthodes sélectionnées.</translation>
    </message>
</context>
<context>
    <name>likeness::ScoresPage</name>
    <message>
        <source>Scoring</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Compare descriptors and measures</source>
        <translation>Comparer des descripteurs et des mesures</translation>
    </message>
    <message>
        <source>Run one of the studies on the left, or tick at least one descriptor and one measure. Every model with a class then searches the collection under each pairing.</source>
        <translation>Lancez l’une des études à gauche, ou cochez au moins un descripteur et une mesure. Chaque modèle qui a une classe sert alors de requête dans la collection, pour chaque association.</translation>
    </message>
    <message>
        <source>Run the quick study</source>
        <translation>Lancer l’étude rapide</translation>
    </message>
</context>
<context>
    <name>likeness::SelectionPanel</name>
    <message>
        <source>Class for the selection</source>
        <translation>Classe de la sélection</translation>
    </message>
    <message>
        <source>Set class</source>
        <translation>Attribuer</translation>
    </message>
    <message>
        <source>New or existing class</source>
        <translation>Classe nouvelle ou existante</translation>
    </message>
    <message>
        <source>More for the selection</source>
        <translation>Autres actions pour la sélection</translation>
    </message>
    <message>
        <source>Selected models</source>
        <translation>Modèles sélectionnés</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Aucune sélection</translation>
    </message>
    <message>
        <source>Click a model or a line of the legend, or hold Shift and draw around some models. You can then explore them, or give them a class.</source>
        <translation>Cliquez sur un modèle ou une ligne de la légende, ou entourez des modèles en maintenant Maj. Vous pourrez alors les explorer, ou leur attribuer une classe.</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Trouver des similaires</translation>
    </message>
    <message>
        <source>Show in Explore</source>
        <translation>Afficher dans Explorer</translation>
    </message>
    <message>
        <source>Set Class</source>
        <translation>Attribution de classe</translation>
    </message>
    <message>
        <source>Find Similar</source>
        <translation>Trouver des similaires</translation>
    </message>
</context>
<context>
    <name>likeness::SetupPanel</name>
    <message>
        <source>Run a study</source>
        <translation>Lancer une étude</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>A few of the best descriptors and measures</source>
        <translation>Quelques-uns des meilleurs descripteurs et mesures</translation>
    </message>
    <message>
        <source>Gregor</source>
        <translation>Gregor</translation>
    </message>
    <message>
        <source>Fig. 1 of Gregor et al. 2015: 17 descriptors under 14 measures</source>
        <translation>Fig. 1 de Gregor et al. 2015&#xa0;: 17 descripteurs avec 14 mesures</translation>
    </message>
    <message>
        <source>Goodall</source>
        <translation>Goodall</translation>
    </message>
    <message>
        <source>Goodall et al. 2005, by the paper&apos;s own protocol. Select the L2 column for its Table 2, and the d2 row for its Table 4.</source>
        <translation>Goodall et al. 2005, selon le protocole de l’article. Sélectionnez la colonne L2 pour son tableau 2, et la ligne d2 pour son tableau 4.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Every descriptor under every measure</source>
        <translation>Chaque descripteur avec chaque mesure</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Exposant</translation>
    </message>
    <message>
        <source>p = </source>
        <translation>p = </translation>
    </message>
    <message>
        <source>Add this Lp</source>
        <translation>Ajouter cette Lp</translation>
    </message>
    <message>
        <source>Descriptors %1</source>
        <translation>Descripteurs %1</translation>
    </message>
    <message>
        <source>Measures %1</source>
        <translation>Mesures %1</translation>
    </message>
    <message>
        <source>Descriptors or measures</source>
        <translation>Descripteurs ou mesures</translation>
    </message>
</context>
<context>
    <name>likeness::SketchPad</name>
    <message>
        <source>Sketch pad</source>
        <translation>Zone de dessin</translation>
    </message>
    <message>
        <source>The arrow keys move the pen, and Space lowers or lifts it.</source>
        <translation>Les flèches déplacent le crayon, et Espace le pose ou le lève.</translation>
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
        <translation>Trouvez les objets d’une collection qui se ressemblent.</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>Try the sample collection</source>
        <translation>Essayer la collection d’exemple</translation>
    </message>
    <message>
        <source>Synthetic artefacts that Likeness generates. None depicts a real object.</source>
        <translation>Des objets synthétiques générés par Likeness. Aucun ne représente un objet réel.</translation>
    </message>
    <message>
        <source>Recent collections</source>
        <translation>Collections récentes</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Remove from This List</source>
        <translation>Retirer de cette liste</translation>
    </message>
    <message>
        <source>Drop a folder of 3-D scans here</source>
        <translation>Déposez ici un dossier de scans 3D</translation>
    </message>
    <message>
        <source>Your files are only read, never changed or moved.</source>
        <translation>Vos fichiers sont seulement lus, jamais modifiés ni déplacés.</translation>
    </message>
    <message>
        <source>Where should Likeness look for “%1”?</source>
        <translation>Où Likeness doit-il chercher «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Open or drop the folder to search in.</source>
        <translation>Ouvrez ou déposez le dossier où chercher.</translation>
    </message>
</context>
<context>
    <name>likeness::StateView</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>likeness::StatusBar</name>
    <message>
        <source>Indexing was stopped. Resume</source>
        <translation>L’indexation a été arrêtée. Reprendre</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Likeness matches whole objects by their shape. It ignores colour, and does not fit sherds to vessels.</source>
        <translation>Likeness compare des objets entiers par leur forme. Il ignore la couleur, et ne rattache pas les tessons aux vases.</translation>
    </message>
    <message>
        <source>These samples are synthetic: none depicts a real object.</source>
        <translation>Ces exemples sont synthétiques&#xa0;: aucun ne représente un objet réel.</translation>
    </message>
</context>
<context>
    <name>likeness::SuggestionsView</name>
    <message>
        <source>Suggested class for %1</source>
        <translation>Classe suggérée pour %1</translation>
    </message>
    <message>
        <source>Suggested in place of %1</source>
        <translation>Suggestion à la place de %1</translation>
    </message>
    <message>
        <source>%1%, confident</source>
        <translation>%1&#xa0;%, sûre</translation>
    </message>
    <message>
        <source>%1%, uncertain</source>
        <translation>%1&#xa0;%, incertaine</translation>
    </message>
    <message>
        <source>Neighbours of this class</source>
        <translation>Voisins de cette classe</translation>
    </message>
    <message>
        <source>%1% similar</source>
        <translation>Similaire à %1&#xa0;%</translation>
    </message>
    <message>
        <source>Its class</source>
        <translation>Sa classe</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>How strongly the model&apos;s nearest neighbours in shape speak for this class.</source>
        <translation>La force avec laquelle les plus proches voisins de forme du modèle plaident pour cette classe.</translation>
    </message>
</context>
<context>
    <name>likeness::TaskDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>likeness::Text</name>
    <message>
        <source>&quot;%1&quot; must be one of %2, not &quot;%3&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une valeur parmi %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;, nor any other.</source>
        <translation>Il n’y a pas de paramètre «&#xa0;%1&#xa0;», ni aucun autre.</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;. Choose from: %2.</source>
        <translation>Le paramètre «&#xa0;%1&#xa0;» n’existe pas. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Suggesting classes</source>
        <translation>Suggestion de classes</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Simulating feedback</source>
        <translation>Simulation du retour de pertinence</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Disposition de la carte</translation>
    </message>
    <message>
        <source>A search needs at least one model to look like.</source>
        <translation>Une recherche demande au moins un modèle de référence.</translation>
    </message>
    <message>
        <source>A model cannot be both liked and unliked.</source>
        <translation>Un modèle ne peut pas être à la fois un exemple et un contre-exemple.</translation>
    </message>
    <message>
        <source>Area to volume</source>
        <translation>Rapport aire/volume</translation>
    </message>
    <message>
        <source>Surface area over enclosed volume: one number, large for small or thin objects.</source>
        <translation>L’aire divisée par le volume intérieur&#xa0;: un seul nombre, élevé pour les objets petits ou minces.</translation>
    </message>
    <message>
        <source>Volume of an open mesh is measured from</source>
        <translation>Le volume d’un maillage ouvert est mesuré depuis</translation>
    </message>
    <message>
        <source>Its centroid</source>
        <translation>Son centre de gravité</translation>
    </message>
    <message>
        <source>The file&apos;s origin</source>
        <translation>L’origine du fichier</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Intervalles</translation>
    </message>
    <message>
        <source>Harmonic bands</source>
        <translation>Bandes harmoniques</translation>
    </message>
    <message>
        <source>Pixels along an image&apos;s side</source>
        <translation>Pixels par côté d’image</translation>
    </message>
    <message>
        <source>Highest frequency of a depth image</source>
        <translation>Fréquence maximale d’une image de profondeur</translation>
    </message>
    <message>
        <source>Coefficients for each outline</source>
        <translation>Coefficients par contour</translation>
    </message>
    <message>
        <source>Rays along a cube&apos;s edge</source>
        <translation>Rayons par arête du cube</translation>
    </message>
    <message>
        <source>Cells along an edge</source>
        <translation>Cellules par arête</translation>
    </message>
    <message>
        <source>Cords lead to</source>
        <translation>Les cordes mènent aux</translation>
    </message>
    <message>
        <source>Points spread evenly by area</source>
        <translation>Points répartis selon l’aire</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Sommets</translation>
    </message>
    <message>
        <source>Centres of triangles</source>
        <translation>Centres des triangles</translation>
    </message>
    <message>
        <source>Cords</source>
        <translation>Cordes</translation>
    </message>
    <message>
        <source>The lengths and angles of lines from the centre to the surface, in coarse steps.</source>
        <translation>Les longueurs et les angles des segments qui vont du centre à la surface, par pas grossiers.</translation>
    </message>
    <message>
        <source>Cord lengths</source>
        <translation>Longueurs des cordes</translation>
    </message>
    <message>
        <source>How far the surface lies from the centre.</source>
        <translation>La distance de la surface au centre.</translation>
    </message>
    <message>
        <source>Cord angles to axis 1</source>
        <translation>Angles des cordes à l’axe 1</translation>
    </message>
    <message>
        <source>At what angles to the longest axis the surface lies.</source>
        <translation>Les angles sous lesquels se trouve la surface par rapport à l’axe le plus long.</translation>
    </message>
    <message>
        <source>Cord angles to axis 2</source>
        <translation>Angles des cordes à l’axe 2</translation>
    </message>
    <message>
        <source>At what angles to the second longest axis the surface lies.</source>
        <translation>Les angles sous lesquels se trouve la surface par rapport au deuxième axe le plus long.</translation>
    </message>
    <message>
        <source>Cord histogram</source>
        <translation>Histogramme de cordes</translation>
    </message>
    <message>
        <source>The lengths and angles of lines from the centre to the surface, in fine steps.</source>
        <translation>Les longueurs et les angles des segments qui vont du centre à la surface, par pas fins.</translation>
    </message>
    <message>
        <source>Depth buffers</source>
        <translation>Images de profondeur</translation>
    </message>
    <message>
        <source>The coarse relief of the object, seen from its six sides.</source>
        <translation>Le relief général de l’objet, vu de ses six côtés.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Étendue</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Moments</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>Hybride</translation>
    </message>
    <message>
        <source>Descriptor %1: %2</source>
        <translation>Descripteur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no descriptor &quot;%1&quot;. Choose from: %2.</source>
        <translation>Le descripteur «&#xa0;%1&#xa0;» n’existe pas. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The feature vectors are not all of one length.</source>
        <translation>Les vecteurs de caractéristiques n’ont pas tous la même longueur.</translation>
    </message>
    <message>
        <source>DESIRE</source>
        <translation>DESIRE</translation>
    </message>
    <message>
        <source>Depth buffers, silhouettes and ray harmonics joined: the best of the papers&apos; descriptors.</source>
        <translation>Images de profondeur, silhouettes et harmoniques de rayons réunies&#xa0;: le meilleur descripteur des articles.</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Rayons</translation>
    </message>
    <message>
        <source>How far the surface reaches from the centre along a few evenly spread directions.</source>
        <translation>Jusqu’où la surface s’étend depuis le centre, dans quelques directions régulièrement réparties.</translation>
    </message>
    <message>
        <source>Subdivisions of the icosahedron</source>
        <translation>Subdivisions de l’icosaèdre</translation>
    </message>
    <message>
        <source>Surface moments</source>
        <translation>Moments de surface</translation>
    </message>
    <message>
        <source>Statistical moments of how the surface is spread about the centre.</source>
        <translation>Les moments statistiques de la répartition de la surface autour du centre.</translation>
    </message>
    <message>
        <source>Highest order</source>
        <translation>Ordre maximal</translation>
    </message>
    <message>
        <source>Ray harmonics</source>
        <translation>Harmoniques de rayons</translation>
    </message>
    <message>
        <source>How far the surface reaches from the centre in every direction, as a spectrum.</source>
        <translation>Jusqu’où la surface s’étend depuis le centre dans chaque direction, sous forme de spectre.</translation>
    </message>
    <message>
        <source>Shading harmonics</source>
        <translation>Harmoniques d’ombrage</translation>
    </message>
    <message>
        <source>How squarely the outer surface faces the centre in every direction, as a spectrum.</source>
        <translation>À quel point la surface extérieure fait face au centre dans chaque direction, sous forme de spectre.</translation>
    </message>
    <message>
        <source>Complex harmonics</source>
        <translation>Harmoniques complexes</translation>
    </message>
    <message>
        <source>The reach and the slope of the outer surface together, as one spectrum.</source>
        <translation>L’étendue et la pente de la surface extérieure, réunies en un seul spectre.</translation>
    </message>
    <message>
        <source>Ray moments</source>
        <translation>Moments de rayons</translation>
    </message>
    <message>
        <source>Statistical moments of how far the surface reaches in every direction.</source>
        <translation>Les moments statistiques de l’étendue de la surface dans chaque direction.</translation>
    </message>
    <message>
        <source>Sector volumes</source>
        <translation>Volumes par secteur</translation>
    </message>
    <message>
        <source>How much volume lies in each direction from the centre. Meant for closed meshes.</source>
        <translation>Le volume situé dans chaque direction depuis le centre. Destiné aux maillages fermés.</translation>
    </message>
    <message>
        <source>A stored shape feature is damaged.</source>
        <translation>Une caractéristique de forme enregistrée est endommagée.</translation>
    </message>
    <message>
        <source>Shape distribution</source>
        <translation>Distribution de forme</translation>
    </message>
    <message>
        <source>How far apart random points of the surface lie, in fine steps.</source>
        <translation>La distance entre des points de la surface pris au hasard, par pas fins.</translation>
    </message>
    <message>
        <source>Shape D2</source>
        <translation>Forme D2</translation>
    </message>
    <message>
        <source>How far apart random points of the surface lie, in coarser steps.</source>
        <translation>La distance entre des points de la surface pris au hasard, par pas plus grossiers.</translation>
    </message>
    <message>
        <source>Shape spectrum</source>
        <translation>Spectre de forme</translation>
    </message>
    <message>
        <source>How much of the surface is domed, ridged, saddle-shaped, hollow or flat.</source>
        <translation>La part de la surface qui est bombée, en crête, en selle, creuse ou plane.</translation>
    </message>
    <message>
        <source>Shell harmonics</source>
        <translation>Harmoniques de coques</translation>
    </message>
    <message>
        <source>How the surface crosses each of some nested spheres, however they are turned.</source>
        <translation>La façon dont la surface traverse des sphères concentriques, quelle que soit leur rotation.</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Coques</translation>
    </message>
    <message>
        <source>Silhouettes</source>
        <translation>Silhouettes</translation>
    </message>
    <message>
        <source>The outline of the object from the front, the side and the top.</source>
        <translation>Le contour de l’objet vu de face, de côté et de dessus.</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Voxels</translation>
    </message>
    <message>
        <source>How much of the surface lies in each cell of a coarse grid.</source>
        <translation>La part de la surface située dans chaque cellule d’une grille grossière.</translation>
    </message>
    <message>
        <source>The grid fills</source>
        <translation>La grille remplit</translation>
    </message>
    <message>
        <source>The tightest cube</source>
        <translation>Le plus petit cube</translation>
    </message>
    <message>
        <source>The bounding box</source>
        <translation>La boîte englobante</translation>
    </message>
    <message>
        <source>Rotation-invariant voxels</source>
        <translation>Voxels invariants par rotation</translation>
    </message>
    <message>
        <source>How the surface fills a grid, pooled so that quarter turns make no difference.</source>
        <translation>La façon dont la surface remplit une grille, agrégée pour que les quarts de tour soient sans effet.</translation>
    </message>
    <message>
        <source>Voxel spectrum</source>
        <translation>Spectre de voxels</translation>
    </message>
    <message>
        <source>The coarse pattern in which the surface fills a grid, wherever in the grid it lies.</source>
        <translation>Le motif général selon lequel la surface remplit une grille, où qu’elle s’y trouve.</translation>
    </message>
    <message>
        <source>Highest frequency</source>
        <translation>Fréquence maximale</translation>
    </message>
    <message>
        <source>No outline was found. The picture should show one whole object on a plain background.</source>
        <translation>Aucun contour n’a été trouvé. L’image doit montrer un seul objet entier sur fond uni.</translation>
    </message>
    <message>
        <source>Scoring methods</source>
        <translation>Évaluation des méthodes</translation>
    </message>
    <message>
        <source>The classes make %1 pairs of a query and a relevant model, and the limit is %2. Use finer classes.</source>
        <translation>Les classes forment %1 paires d’une requête et d’un modèle pertinent, et la limite est de %2. Utilisez des classes plus fines.</translation>
    </message>
    <message>
        <source>Comparing rankings</source>
        <translation>Comparaison des classements</translation>
    </message>
    <message>
        <source>There is nothing to score, because no class has %1 models or more. Give labels in a .cla file, or in a CSV file with &quot;file&quot; and &quot;class&quot; columns.</source>
        <translation>Il n’y a rien à évaluer, car aucune classe n’a au moins %1 modèles. Fournissez des étiquettes dans un fichier .cla, ou dans un fichier CSV avec les colonnes «&#xa0;file&#xa0;» et «&#xa0;class&#xa0;».</translation>
    </message>
    <message>
        <source>Scoring queries</source>
        <translation>Évaluation des requêtes</translation>
    </message>
    <message>
        <source>The labels are for %1 models, but the distances for %2.</source>
        <translation>Les étiquettes portent sur %1 modèles, mais les distances sur %2.</translation>
    </message>
    <message>
        <source>A confusion matrix can have at most %1 classes.</source>
        <translation>Une matrice de confusion peut avoir au plus %1 classes.</translation>
    </message>
    <message>
        <source>None of the methods to combine is applicable.</source>
        <translation>Aucune des méthodes à combiner n’est applicable.</translation>
    </message>
    <message>
        <source>The search for the best combination needs two classes or more.</source>
        <translation>La recherche de la meilleure combinaison demande au moins deux classes.</translation>
    </message>
    <message>
        <source>Only single terms, such as shape or dsr:l1, can be combined, and %1 is not one.</source>
        <translation>Seuls des termes simples, comme shape ou dsr:l1, peuvent être combinés, et %1 n’en est pas un.</translation>
    </message>
    <message>
        <source>Searching for the best combination</source>
        <translation>Recherche de la meilleure combinaison</translation>
    </message>
    <message>
        <source>A table of fusions needs a measure, and from 2 to %1 descriptors.</source>
        <translation>Un tableau de fusions demande une mesure, et de 2 à %1 descripteurs.</translation>
    </message>
    <message>
        <source>Cross-validation needs two classes or more.</source>
        <translation>La validation croisée demande au moins deux classes.</translation>
    </message>
    <message>
        <source>Scoring fusions</source>
        <translation>Évaluation des fusions</translation>
    </message>
    <message>
        <source>NN</source>
        <translation>NN</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>Plus proche voisin</translation>
    </message>
    <message>
        <source>How often the nearest other model is of the query&apos;s class.</source>
        <translation>La fréquence à laquelle le modèle le plus proche est de la classe de la requête.</translation>
    </message>
    <message>
        <source>FT</source>
        <translation>FT</translation>
    </message>
    <message>
        <source>First tier</source>
        <translation>First tier</translation>
    </message>
    <message>
        <source>The share of the query&apos;s class found in a list as long as that class. Also called R-precision.</source>
        <translation>La part de la classe de la requête retrouvée dans une liste aussi longue que cette classe. Aussi appelée R-précision.</translation>
    </message>
    <message>
        <source>ST</source>
        <translation>ST</translation>
    </message>
    <message>
        <source>Second tier</source>
        <translation>Second tier</translation>
    </message>
    <message>
        <source>The share of the query&apos;s class found in a list twice as long as that class.</source>
        <translation>La part de la classe de la requête retrouvée dans une liste deux fois plus longue que cette classe.</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>E-measure</source>
        <translation>E-mesure</translation>
    </message>
    <message>
        <source>Precision and recall in the first 32 results. Goodall&apos;s protocol weights precision more.</source>
        <translation>La précision et le rappel sur les 32 premiers résultats. Le protocole de Goodall donne plus de poids à la précision.</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>F-measure</source>
        <translation>F-mesure</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall in the first 32 results.</source>
        <translation>La moyenne harmonique de la précision et du rappel sur les 32 premiers résultats.</translation>
    </message>
    <message>
        <source>DCG</source>
        <translation>DCG</translation>
    </message>
    <message>
        <source>Discounted cumulative gain</source>
        <translation>Gain cumulé actualisé</translation>
    </message>
    <message>
        <source>Credit for each model of the query&apos;s class, the more the earlier it comes.</source>
        <translation>Un gain pour chaque modèle de la classe de la requête, d’autant plus grand qu’il arrive tôt.</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>Mean average precision</source>
        <translation>Précision moyenne (mAP)</translation>
    </message>
    <message>
        <source>The mean of the precision at each model of the query&apos;s class.</source>
        <translation>La moyenne de la précision à chaque modèle de la classe de la requête.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Descripteur</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>An empty cell is not applicable.</source>
        <translation>Une cellule vide signifie «&#xa0;sans objet&#xa0;».</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>Scores of each class, worst first</source>
        <translation>Scores de chaque classe, en commençant par la pire</translation>
    </message>
    <message>
        <source>Precision at each level of recall, for each class</source>
        <translation>Précision à chaque niveau de rappel, par classe</translation>
    </message>
    <message>
        <source>Scores of each query</source>
        <translation>Scores de chaque requête</translation>
    </message>
    <message>
        <source>Precision at each level of recall, for each query</source>
        <translation>Précision à chaque niveau de rappel, par requête</translation>
    </message>
    <message>
        <source>What fills the first tier of each class</source>
        <translation>Ce qui remplit le first tier de chaque classe</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvée</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Where nothing is named, the models found are distractors.</source>
        <translation>Là où rien n’est nommé, les modèles trouvés sont des distracteurs.</translation>
    </message>
    <message>
        <source>Rank correlation</source>
        <translation>Corrélation de rangs</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Relevant</source>
        <translation>Pertinents</translation>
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
        <translation>«&#xa0;Pertinents&#xa0;» est le coefficient de Spearman sur les rangs des modèles pertinents, comme dans les tuiles de la fig. 3 de Gregor. Les autres comparent des listes entières.</translation>
    </message>
    <message>
        <source>Relevant models by their ranks under two methods, as in Gregor&apos;s Fig. 3</source>
        <translation>Modèles pertinents selon leurs rangs avec deux méthodes, comme dans la fig. 3 de Gregor</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Other rank</source>
        <translation>Autre rang</translation>
    </message>
    <message>
        <source>Bin width</source>
        <translation>Largeur d’intervalle</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>A bin is named by its first ranks, and empty bins are left out.</source>
        <translation>Un intervalle est désigné par ses premiers rangs, et les intervalles vides sont omis.</translation>
    </message>
    <message>
        <source>%1 of fused descriptors, as in Gregor&apos;s Fig. 2</source>
        <translation>%1 des descripteurs fusionnés, comme dans la fig. 2 de Gregor</translation>
    </message>
    <message>
        <source>Descriptors</source>
        <translation>Descripteurs</translation>
    </message>
    <message>
        <source>Under &quot;best&quot; each descriptor has its own best measure, picked on the queries that are scored. Under &quot;best-cv&quot; it is picked on other classes.</source>
        <translation>Sous «&#xa0;best&#xa0;», chaque descripteur a sa meilleure mesure, choisie sur les requêtes évaluées. Sous «&#xa0;best-cv&#xa0;», elle est choisie sur d’autres classes.</translation>
    </message>
    <message>
        <source>%1: mean over the fusions, by normalisation</source>
        <translation>%1&#xa0;: moyenne des fusions, par normalisation</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>Normalisation</translation>
    </message>
    <message>
        <source>%1 of two measures fused over one descriptor</source>
        <translation>%1 de deux mesures fusionnées sur un même descripteur</translation>
    </message>
    <message>
        <source>Best pair</source>
        <translation>Meilleure paire</translation>
    </message>
    <message>
        <source>One measure</source>
        <translation>Une mesure</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Corrected p</source>
        <translation>p corrigé</translation>
    </message>
    <message>
        <source>Each class is scored with the measure, and the pair, that is best on other classes.</source>
        <translation>Chaque classe est évaluée avec la mesure, et la paire, qui réussit le mieux sur les autres classes.</translation>
    </message>
    <message>
        <source>The best combination found</source>
        <translation>La meilleure combinaison trouvée</translation>
    </message>
    <message>
        <source>Scored on</source>
        <translation>Évaluée sur</translation>
    </message>
    <message>
        <source>Expect the held-out scores: there, each class is scored with the combination that the search chose without it.</source>
        <translation>Attendez-vous aux scores hors échantillon&#xa0;: chaque classe y est évaluée avec la combinaison que la recherche a choisie sans elle.</translation>
    </message>
    <message>
        <source>%1 by descriptor and measure, as in Gregor&apos;s Fig. 1</source>
        <translation>%1 par descripteur et par mesure, comme dans la fig. 1 de Gregor</translation>
    </message>
    <message>
        <source>%1 by descriptor and measure</source>
        <translation>%1 par descripteur et par mesure</translation>
    </message>
    <message>
        <source>%1: corrected p-value of each measure against its row&apos;s best</source>
        <translation>%1&#xa0;: valeur p corrigée de chaque mesure face à la meilleure de sa ligne</translation>
    </message>
    <message>
        <source>%1: how the measures stand</source>
        <translation>%1&#xa0;: palmarès des mesures</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Top 3</source>
        <translation>Top 3</translation>
    </message>
    <message>
        <source>Each descriptor on each collection is one case. A measure&apos;s column counts the cases in which the row&apos;s measure beats it.</source>
        <translation>Chaque descripteur sur chaque collection constitue un cas. La colonne d’une mesure compte les cas où la mesure de la ligne l’emporte sur elle.</translation>
    </message>
    <message>
        <source>%1: mean over each family of descriptors</source>
        <translation>%1&#xa0;: moyenne par famille de descripteurs</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famille</translation>
    </message>
    <message>
        <source>%1: the best method for each class</source>
        <translation>%1&#xa0;: la meilleure méthode pour chaque classe</translation>
    </message>
    <message>
        <source>As picked</source>
        <translation>Telle que choisie</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Hors échantillon</translation>
    </message>
    <message>
        <source>Overall best</source>
        <translation>Meilleure globale</translation>
    </message>
    <message>
        <source>&quot;Held out&quot; scores each query with the method that is best on its classmates. The last row is the mean, and names the method that is best overall.</source>
        <translation>«&#xa0;Hors échantillon&#xa0;» évalue chaque requête avec la méthode qui réussit le mieux sur le reste de sa classe. La dernière ligne donne la moyenne, et la meilleure méthode dans l’ensemble.</translation>
    </message>
    <message>
        <source>%1 as one parameter changes</source>
        <translation>%1 en fonction d’un paramètre</translation>
    </message>
    <message>
        <source>None of the descriptors has a parameter &quot;%1&quot;.</source>
        <translation>Aucun des descripteurs n’a de paramètre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Sans objet</translation>
    </message>
    <message>
        <source>% of classes</source>
        <translation>% des classes</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Descriptors under %1, as in Goodall&apos;s Table 2</source>
        <translation>Descripteurs avec %1, comme dans le tableau 2 de Goodall</translation>
    </message>
    <message>
        <source>Measures on %1, as in Goodall&apos;s Table 4</source>
        <translation>Mesures sur %1, comme dans le tableau 4 de Goodall</translation>
    </message>
    <message>
        <source>95% bootstrap confidence intervals</source>
        <translation>Intervalles de confiance à 95&#xa0;% par bootstrap</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Borne inf.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Borne sup.</translation>
    </message>
    <message>
        <source>%1: paired t-tests</source>
        <translation>%1&#xa0;: tests t appariés</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Holm&apos;s correction covers all the pairs.</source>
        <translation>La correction de Holm porte sur toutes les paires.</translation>
    </message>
    <message>
        <source>Precision at each level of recall</source>
        <translation>Précision à chaque niveau de rappel</translation>
    </message>
    <message>
        <source>every score of every method</source>
        <translation>tous les scores de chaque méthode</translation>
    </message>
    <message>
        <source>bootstrap confidence intervals</source>
        <translation>intervalles de confiance par bootstrap</translation>
    </message>
    <message>
        <source>precision against recall</source>
        <translation>précision en fonction du rappel</translation>
    </message>
    <message>
        <source>scores of each class</source>
        <translation>scores de chaque classe</translation>
    </message>
    <message>
        <source>scores of each query</source>
        <translation>scores de chaque requête</translation>
    </message>
    <message>
        <source>a curve for each class</source>
        <translation>une courbe par classe</translation>
    </message>
    <message>
        <source>a curve for each query</source>
        <translation>une courbe par requête</translation>
    </message>
    <message>
        <source>what classes are mistaken for</source>
        <translation>les confusions entre classes</translation>
    </message>
    <message>
        <source>paired significance tests</source>
        <translation>tests de significativité appariés</translation>
    </message>
    <message>
        <source>Spearman, Kendall and overlap</source>
        <translation>Spearman, Kendall et recouvrement</translation>
    </message>
    <message>
        <source>the data of Gregor&apos;s Fig. 3</source>
        <translation>les données de la fig. 3 de Gregor</translation>
    </message>
    <message>
        <source>descriptors by measures</source>
        <translation>descripteurs par mesures</translation>
    </message>
    <message>
        <source>the grid&apos;s cells against their row&apos;s best</source>
        <translation>les cellules de la grille face à la meilleure de leur ligne</translation>
    </message>
    <message>
        <source>wins, top threes and pairwise wins</source>
        <translation>victoires, podiums et duels gagnés</translation>
    </message>
    <message>
        <source>measures by family of descriptor</source>
        <translation>mesures par famille de descripteurs</translation>
    </message>
    <message>
        <source>Goodall&apos;s Table 2</source>
        <translation>le tableau 2 de Goodall</translation>
    </message>
    <message>
        <source>Goodall&apos;s Table 4</source>
        <translation>le tableau 4 de Goodall</translation>
    </message>
    <message>
        <source>the best method for each class</source>
        <translation>la meilleure méthode pour chaque classe</translation>
    </message>
    <message>
        <source>two measures on one descriptor</source>
        <translation>deux mesures sur un même descripteur</translation>
    </message>
    <message>
        <source>Gregor&apos;s Fig. 2</source>
        <translation>la fig. 2 de Gregor</translation>
    </message>
    <message>
        <source>fusions under each normalisation</source>
        <translation>les fusions avec chaque normalisation</translation>
    </message>
    <message>
        <source>a search for the best combination</source>
        <translation>une recherche de la meilleure combinaison</translation>
    </message>
    <message>
        <source>scores as one parameter changes</source>
        <translation>les scores en fonction d’un paramètre</translation>
    </message>
    <message>
        <source>two methods or more</source>
        <translation>au moins deux méthodes</translation>
    </message>
    <message>
        <source>from 2 to %1 methods</source>
        <translation>de 2 à %1 méthodes</translation>
    </message>
    <message>
        <source>descriptors, or methods of one term without re-ranking</source>
        <translation>des descripteurs, ou des méthodes à un seul terme sans réordonnancement</translation>
    </message>
    <message>
        <source>descriptors and measures</source>
        <translation>des descripteurs et des mesures</translation>
    </message>
    <message>
        <source>from 2 to %1 descriptors, without re-ranking</source>
        <translation>de 2 à %1 descripteurs, sans réordonnancement</translation>
    </message>
    <message>
        <source>a parameter to sweep</source>
        <translation>un paramètre à faire varier</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. The tables are %2.</source>
        <translation>Le tableau «&#xa0;%1&#xa0;» n’existe pas. Les tableaux sont %2.</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; needs %2.</source>
        <translation>Le tableau «&#xa0;%1&#xa0;» demande %2.</translation>
    </message>
    <message>
        <source>A classification must start with &quot;PSB 1&quot;.</source>
        <translation>Une classification doit commencer par «&#xa0;PSB 1&#xa0;».</translation>
    </message>
    <message>
        <source>Expected the number of classes and the number of models.</source>
        <translation>Le nombre de classes et le nombre de modèles étaient attendus.</translation>
    </message>
    <message>
        <source>Expected a class, its parent and its number of models.</source>
        <translation>Une classe, sa classe parente et son nombre de modèles étaient attendus.</translation>
    </message>
    <message>
        <source>The file ends before its first class.</source>
        <translation>Le fichier se termine avant sa première classe.</translation>
    </message>
    <message>
        <source>The file ends after %1 of the %2 models that its header counts.</source>
        <translation>Le fichier se termine après %1 des %2 modèles annoncés par son en-tête.</translation>
    </message>
    <message>
        <source>The class %1 should have %2 models, but %3 follow it.</source>
        <translation>La classe %1 devrait avoir %2 modèles, mais il y en a %3 à sa suite.</translation>
    </message>
    <message>
        <source>A class&apos;s line must end with its number of models.</source>
        <translation>La ligne d’une classe doit finir par son nombre de modèles.</translation>
    </message>
    <message>
        <source>The class and its ancestors have names of over %1 letters in all.</source>
        <translation>Les noms de la classe et de ses ancêtres dépassent %1 lettres en tout.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 cells.</source>
        <translation>Le tableau dépasse la limite de %1 cellules.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put quotes around any value with &quot;%1&quot;.</source>
        <translation>La ligne a plus de cellules que l’en-tête. Mettez entre guillemets droits toute valeur contenant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no header row with a &quot;%2&quot; column.</source>
        <translation>%1 n’a pas de ligne d’en-tête avec une colonne «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A quote is never closed.</source>
        <translation>Un guillemet n’est jamais refermé.</translation>
    </message>
    <message>
        <source>Its name, or a folder&apos;s above it, is not UTF-8 text. Rename it.</source>
        <translation>Son nom, ou celui d’un dossier parent, n’est pas du texte UTF-8. Renommez-le.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Le fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 GiB.</source>
        <translation>Le fichier dépasse la limite de %1 Gio.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Le fichier est illisible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>%1 has no &quot;class&quot; column.</source>
        <translation>%1 n’a pas de colonne «&#xa0;class&#xa0;».</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Give its folder too.</source>
        <translation>%1 peut désigner %2 ou %3. Indiquez aussi son dossier.</translation>
    </message>
    <message>
        <source>%1 is in two classes, %2 and %3.</source>
        <translation>%1 est dans deux classes, %2 et %3.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file.</source>
        <translation>c’est un tube ou un périphérique, et non un fichier.</translation>
    </message>
    <message>
        <source>it is an archive, such as .npz. Save one array with numpy.save.</source>
        <translation>c’est une archive, telle que .npz. Enregistrez un seul tableau avec numpy.save.</translation>
    </message>
    <message>
        <source>it is not a NumPy .npy file.</source>
        <translation>ce n’est pas un fichier NumPy .npy.</translation>
    </message>
    <message>
        <source>its header is damaged or cut off.</source>
        <translation>son en-tête est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>it does not hold plain real numbers. Save it with astype(&quot;float32&quot;).</source>
        <translation>il ne contient pas de simples nombres réels. Enregistrez-le avec astype(&quot;float32&quot;).</translation>
    </message>
    <message>
        <source>it has %1 dimensions, and should have two: one row for each vector.</source>
        <translation>son nombre de dimensions est %1, au lieu de deux&#xa0;: une ligne par vecteur.</translation>
    </message>
    <message>
        <source>it is cut off: its header promises %1 × %2 values.</source>
        <translation>il est tronqué&#xa0;: son en-tête annonce %1 × %2 valeurs.</translation>
    </message>
    <message>
        <source>its rows hold no values.</source>
        <translation>ses lignes ne contiennent aucune valeur.</translation>
    </message>
    <message>
        <source>the value at [%1, %2] is NaN, infinite or too large for float32.</source>
        <translation>la valeur en [%1, %2] est NaN, infinie ou trop grande pour float32.</translation>
    </message>
    <message>
        <source>it is no NumPy file, and its %1 bytes are not N × N float32 values.</source>
        <translation>ce n’est pas un fichier NumPy, et ses %1 octets ne forment pas N × N valeurs float32.</translation>
    </message>
    <message>
        <source>a distance matrix is square, and this is %1 × %2.</source>
        <translation>une matrice de distances est carrée, et celle-ci fait %1 × %2.</translation>
    </message>
    <message>
        <source>the value at [%1, %2] is NaN.</source>
        <translation>la valeur en [%1, %2] est NaN.</translation>
    </message>
    <message>
        <source>It holds only lines or points, and no surface.</source>
        <translation>Le fichier ne contient que des lignes ou des points, et aucune surface.</translation>
    </message>
    <message>
        <source>It holds no vertices and no faces.</source>
        <translation>Le fichier ne contient ni sommets ni faces.</translation>
    </message>
    <message>
        <source>It is a point cloud: it has vertices but no faces, and so no surface.</source>
        <translation>C’est un nuage de points&#xa0;: il a des sommets mais pas de faces, donc pas de surface.</translation>
    </message>
    <message>
        <source>Every face has a coordinate that is not a finite number.</source>
        <translation>Chaque face a une coordonnée qui n’est pas un nombre fini.</translation>
    </message>
    <message>
        <source>Its faces have no surface area.</source>
        <translation>Ses faces ont une aire nulle.</translation>
    </message>
    <message>
        <source>Triangles dropped because a coordinate is NaN or infinite: %1.</source>
        <translation>Triangles écartés pour une coordonnée NaN ou infinie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is %1 units across, outside the limits of %2 to %3.</source>
        <translation>Le modèle mesure %1 unités, hors des limites de %2 à %3.</translation>
    </message>
    <message>
        <source>The material file “%1” is missing.</source>
        <translation>Le fichier de matériaux «&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>The material file “%1” is damaged. %2</source>
        <translation>Le fichier de matériaux «&#xa0;%1&#xa0;» est endommagé. %2</translation>
    </message>
    <message>
        <source>It holds only free-form (NURBS) surfaces. Export it as polygons.</source>
        <translation>Le fichier ne contient que des surfaces de forme libre (NURBS). Exportez-le en polygones.</translation>
    </message>
    <message>
        <source>Free-form (NURBS) surfaces were left out.</source>
        <translation>Les surfaces de forme libre (NURBS) ont été omises.</translation>
    </message>
    <message>
        <source>It is not an OFF file: it does not start with “OFF”.</source>
        <translation>Ce n’est pas un fichier OFF&#xa0;: il ne commence pas par «&#xa0;OFF&#xa0;».</translation>
    </message>
    <message>
        <source>Its vertices have %1 dimensions, not 3.</source>
        <translation>Ses sommets ont %1 dimensions, et non 3.</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>sommets</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>faces</translation>
    </message>
    <message>
        <source>The file is cut off: it ends before its data does.</source>
        <translation>Le fichier est tronqué&#xa0;: il se termine avant la fin de ses données.</translation>
    </message>
    <message>
        <source>The file is cut off, or its header is wrong: it ends after %1 of %2 %3.</source>
        <translation>Le fichier est tronqué, ou son en-tête est faux&#xa0;: il se termine après %1 %3 sur %2.</translation>
    </message>
    <message>
        <source>The counts in its header disagree with its data: more follows the last declared face.</source>
        <translation>Les nombres de son en-tête contredisent ses données&#xa0;: elles continuent après la dernière face déclarée.</translation>
    </message>
    <message>
        <source>A face&apos;s vertex index is out of range: it is %1, and there are %2 vertices, counted from %3.</source>
        <translation>Un indice de sommet d’une face est hors limites&#xa0;: il vaut %1, et il y a %2 sommets, numérotés à partir de %3.</translation>
    </message>
    <message>
        <source>a PLY number type</source>
        <translation>un type numérique PLY</translation>
    </message>
    <message>
        <source>Its vertices lack an x, y or z property.</source>
        <translation>Il manque à ses sommets une propriété x, y ou z.</translation>
    </message>
    <message>
        <source>Its faces lack a vertex_indices list.</source>
        <translation>Il manque à ses faces une liste vertex_indices.</translation>
    </message>
    <message>
        <source>It is not a PLY file: it does not start with “ply”.</source>
        <translation>Ce n’est pas un fichier PLY&#xa0;: il ne commence pas par «&#xa0;ply&#xa0;».</translation>
    </message>
    <message>
        <source>a PLY encoding</source>
        <translation>un encodage PLY</translation>
    </message>
    <message>
        <source>records</source>
        <translation>enregistrements</translation>
    </message>
    <message>
        <source>Its data is damaged: a list has %1 items.</source>
        <translation>Ses données sont endommagées&#xa0;: une liste a %1 éléments.</translation>
    </message>
    <message>
        <source>It has more triangles than the limit of %1 million.</source>
        <translation>Le fichier dépasse la limite de %1 millions de triangles.</translation>
    </message>
    <message>
        <source>It has more vertices than the limit of %1 million.</source>
        <translation>Le fichier dépasse la limite de %1 millions de sommets.</translation>
    </message>
    <message>
        <source>A face has more corners than the limit of %1.</source>
        <translation>Une face dépasse la limite de %1 sommets.</translation>
    </message>
    <message>
        <source>The file is cut off: it ends with no “endsolid”.</source>
        <translation>Le fichier est tronqué&#xa0;: il se termine sans «&#xa0;endsolid&#xa0;».</translation>
    </message>
    <message>
        <source>a facet&apos;s next vertex</source>
        <translation>le sommet suivant d’une facette</translation>
    </message>
    <message>
        <source>an STL keyword</source>
        <translation>un mot-clé STL</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un entier</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>un nombre d’éléments</translation>
    </message>
    <message>
        <source>Line %1 holds binary data where there should be text.</source>
        <translation>La ligne %1 contient des données binaires au lieu de texte.</translation>
    </message>
    <message>
        <source>The file is cut off: it ends inside line %1.</source>
        <translation>Le fichier est tronqué&#xa0;: il se termine au milieu de la ligne %1.</translation>
    </message>
    <message>
        <source>Line %1 ends where there should be %2.</source>
        <translation>La ligne %1 se termine là où devrait figurer %2.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where there should be %3.</source>
        <translation>La ligne %1 contient «&#xa0;%2&#xa0;» là où devrait figurer %3.</translation>
    </message>
    <message>
        <source>A face of %1 corners is too tangled to cut into triangles.</source>
        <translation>Une face de %1 sommets est trop enchevêtrée pour être découpée en triangles.</translation>
    </message>
    <message>
        <source>Its extension is none of a mesh format&apos;s: %1.</source>
        <translation>Son extension n’est celle d’aucun format de maillage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>It is a macOS companion file, not a mesh.</source>
        <translation>C’est un fichier annexe de macOS, et non un maillage.</translation>
    </message>
    <message>
        <source>It is a Git LFS pointer: the mesh itself was never fetched.</source>
        <translation>C’est un pointeur Git LFS&#xa0;: le maillage lui-même n’a jamais été récupéré.</translation>
    </message>
    <message>
        <source>It is a web page (HTML) saved under a mesh&apos;s name.</source>
        <translation>C’est une page web (HTML) enregistrée sous le nom d’un maillage.</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>La mémoire est insuffisante pour le lire.</translation>
    </message>
    <message>
        <source>This format needs the program %1, which cannot be started: %2.</source>
        <translation>Ce format demande le programme %1, qui ne peut pas être lancé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Reading it takes more memory than the limit for a file of its size.</source>
        <translation>Sa lecture dépasse la limite de mémoire pour un fichier de cette taille.</translation>
    </message>
    <message>
        <source>The reader program ended with status %1.</source>
        <translation>Le programme de lecture s’est terminé avec le code %1.</translation>
    </message>
    <message>
        <source>Reading it takes longer than the limit for a file of its size.</source>
        <translation>Sa lecture dépasse la limite de temps pour un fichier de cette taille.</translation>
    </message>
    <message>
        <source>The reader program was stopped from outside, perhaps for lack of memory.</source>
        <translation>Le programme de lecture a été arrêté de l’extérieur, peut-être par manque de mémoire.</translation>
    </message>
    <message>
        <source>It crashed the library that reads its format (%1), so it is probably damaged.</source>
        <translation>Le fichier a fait planter le composant qui lit son format (%1)&#xa0;; il est donc sans doute endommagé.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>There is not enough memory to measure distances to this mesh.</source>
        <translation>La mémoire est insuffisante pour mesurer les distances à ce maillage.</translation>
    </message>
    <message>
        <source>%1 has two columns called &quot;%2&quot;. Rename one.</source>
        <translation>%1 a deux colonnes nommées «&#xa0;%2&#xa0;». Renommez-en une.</translation>
    </message>
    <message>
        <source>No column of %1 names any model. One must hold the names of their files.</source>
        <translation>Aucune colonne de %1 ne désigne de modèle. L’une d’elles doit contenir les noms de leurs fichiers.</translation>
    </message>
    <message>
        <source>%1 has no header. Its first row must name the columns.</source>
        <translation>%1 n’a pas d’en-tête. Sa première ligne doit nommer les colonnes.</translation>
    </message>
    <message>
        <source>The columns &quot;%1&quot; and &quot;%2&quot; name different models. Choose the key column.</source>
        <translation>Les colonnes «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» désignent des modèles différents. Choisissez la colonne clé.</translation>
    </message>
    <message>
        <source>The row names no model.</source>
        <translation>La ligne ne désigne aucun modèle.</translation>
    </message>
    <message>
        <source>No model has this name.</source>
        <translation>Aucun modèle ne porte ce nom.</translation>
    </message>
    <message>
        <source>It could be %1 or %2.</source>
        <translation>Il peut s’agir de %1 ou de %2.</translation>
    </message>
    <message>
        <source>Line %1 describes the same model differently.</source>
        <translation>La ligne %1 décrit le même modèle autrement.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file has changed since it was indexed. Update the library.</source>
        <translation>Le fichier a changé depuis son indexation. Mettez la bibliothèque à jour.</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; have no vector for %2. Import them again, for every model.</source>
        <translation>Les caractéristiques «&#xa0;%1&#xa0;» n’ont pas de vecteur pour %2. Réimportez-les, pour tous les modèles.</translation>
    </message>
    <message>
        <source>Classes were taken from %1.</source>
        <translation>Les classes ont été tirées de %1.</translation>
    </message>
    <message>
        <source>Classes were taken from the names of the folders.</source>
        <translation>Les classes ont été tirées des noms des dossiers.</translation>
    </message>
    <message>
        <source>The folder offers no classes: it has no labels.csv, .cla file or class folders.</source>
        <translation>Le dossier ne fournit pas de classes&#xa0;: il n’a ni labels.csv, ni fichier .cla, ni dossiers de classes.</translation>
    </message>
    <message>
        <source>Drawing thumbnails</source>
        <translation>Dessin des vignettes</translation>
    </message>
    <message>
        <source>Describing shapes</source>
        <translation>Description des formes</translation>
    </message>
    <message>
        <source>There is no descriptor &quot;%1&quot;, and no features were imported under that name.</source>
        <translation>Le descripteur «&#xa0;%1&#xa0;» n’existe pas, et aucune caractéristique n’a été importée sous ce nom.</translation>
    </message>
    <message>
        <source>The model that this search starts from is no longer in the collection.</source>
        <translation>Le modèle dont part cette recherche n’est plus dans la collection.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>How it differs from the first</source>
        <translation>Différence avec le premier</translation>
    </message>
    <message>
        <source>Mean deviation %</source>
        <translation>Écart moyen %</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit. Use um, mm, cm, dm, m, in, ft or unknown.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une unité. Utilisez um, mm, cm, dm, m, in, ft ou unknown.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an axis. Use x, y, z, -x, -y or -z.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un axe. Utilisez x, y, z, -x, -y ou -z.</translation>
    </message>
    <message>
        <source>A field cannot be called &quot;%1&quot;.</source>
        <translation>Un champ ne peut pas s’appeler «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation>Un champ doit avoir un nom.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1 has no columns of numbers.</source>
        <translation>%1 n’a aucune colonne de nombres.</translation>
    </message>
    <message>
        <source>The row has %1 cells, and the first has %2.</source>
        <translation>La ligne a %1 cellules, et la première en a %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre fini.</translation>
    </message>
    <message>
        <source>%1 needs a list of the files that its rows describe.</source>
        <translation>Il faut à %1 une liste des fichiers que décrivent ses lignes.</translation>
    </message>
    <message>
        <source>%1 has %2 rows, but %3 names %4 files.</source>
        <translation>%1 a %2 lignes, mais %3 désigne %4 fichiers.</translation>
    </message>
    <message>
        <source>%1 holds no values.</source>
        <translation>%1 ne contient aucune valeur.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Give its whole path.</source>
        <translation>%1 peut désigner %2 ou %3. Indiquez son chemin complet.</translation>
    </message>
    <message>
        <source>%1 is given two vectors.</source>
        <translation>%1 reçoit deux vecteurs.</translation>
    </message>
    <message>
        <source>The first column of %1 names no model. Give a list of the files that its rows describe.</source>
        <translation>La première colonne de %1 ne désigne aucun modèle. Fournissez une liste des fichiers que décrivent ses lignes.</translation>
    </message>
    <message>
        <source>Every model needs a vector. Models with none: %1, such as %2.</source>
        <translation>Chaque modèle doit avoir un vecteur. Modèles qui n’en ont pas&#xa0;: %1, dont %2.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. The fields are: %2.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» n’existe pas. Les champs sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The %1 of %2 is &quot;%3&quot;: the comma could mark decimals or thousands. Write the column&apos;s numbers with a decimal point and no digit groups.</source>
        <translation>Le champ %1 de %2 vaut «&#xa0;%3&#xa0;»&#xa0;: la virgule peut marquer les décimales ou les milliers. Écrivez les nombres de la colonne avec un point décimal et sans séparateur de milliers.</translation>
    </message>
    <message>
        <source>The comma in &quot;%1&quot; could mark decimals or thousands. Use a point, or nothing.</source>
        <translation>La virgule de «&#xa0;%1&#xa0;» peut marquer les décimales ou les milliers. Utilisez un point, ou rien.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a %2. Write a number, with a unit such as cm if you like.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur de %2. Écrivez un nombre, au besoin avec une unité telle que cm.</translation>
    </message>
    <message>
        <source>%1 is a measurement: compare it with &lt; or &gt;.</source>
        <translation>%1 est une dimension&#xa0;: comparez-la avec &lt; ou &gt;.</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; needs a field before it, as in culture=Greek.</source>
        <translation>Le filtre «&#xa0;%1&#xa0;» doit être précédé d’un champ, comme dans culture=Greek.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translation>Impossible de créer le dossier %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No classes were taken from the folder. %1</source>
        <translation>Aucune classe n’a été tirée du dossier. %1</translation>
    </message>
    <message>
        <source>Entries of %1 that name no model: %2.</source>
        <translation>Entrées de %1 qui ne désignent aucun modèle&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Models about which %1 and the library differ: %2. The library keeps its own entries unless you import that file as a catalogue.</source>
        <translation>Modèles sur lesquels %1 et la bibliothèque divergent&#xa0;: %2. La bibliothèque garde ses propres notices, sauf si vous importez ce fichier comme catalogue.</translation>
    </message>
    <message>
        <source>%1 is taken to be a rescan and keeps its entries, although %2 now holds what %3 did. Such files in all: %4.</source>
        <translation>%1 est considéré comme un nouveau scan et garde sa notice, bien que %2 contienne maintenant ce que contenait %3. Fichiers dans ce cas&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 has taken the place of %2, whose entries are kept as those of the absent %3.</source>
        <translation>%1 a pris la place de %2, dont la notice est conservée comme celle du fichier absent %3.</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexation</translation>
    </message>
    <message>
        <source>Its shape could not be described: %1</source>
        <translation>Sa forme n’a pas pu être décrite&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is gone, so its identical copy %2 has taken over its entries. Such files in all: %3.</source>
        <translation>%1 a disparu&#xa0;; sa copie identique %2 a donc repris sa notice. Fichiers dans ce cas&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 is the library of %2, and %3 holds other models. Give that folder a library of its own. Nothing was changed.</source>
        <translation>%1 est la bibliothèque de %2, et %3 contient d’autres modèles. Donnez à ce dossier sa propre bibliothèque. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Cannot open the folder %1: %2. Its library is unchanged.</source>
        <translation>Impossible d’ouvrir le dossier %1&#xa0;: %2. Sa bibliothèque est inchangée.</translation>
    </message>
    <message>
        <source>The folder cannot be opened: %1.</source>
        <translation>Impossible d’ouvrir le dossier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is a whole library, not a shard.</source>
        <translation>%1 est une bibliothèque entière, et non un lot.</translation>
    </message>
    <message>
        <source>Shard %1 in %2 is not finished. Index it again.</source>
        <translation>Le lot %1 dans %2 n’est pas terminé. Indexez-le de nouveau.</translation>
    </message>
    <message>
        <source>Shard %1 in %2 was made from other files than %3 holds now. Index it again.</source>
        <translation>Le lot %1 dans %2 provient d’autres fichiers que ceux que %3 contient actuellement. Indexez-le de nouveau.</translation>
    </message>
    <message>
        <source>%1 is shard %3, but %2 is one of %4 shards.</source>
        <translation>%1 est le lot %3, mais %2 fait partie de %4 lots.</translation>
    </message>
    <message>
        <source>%1 was indexed with other exclusions than %2.</source>
        <translation>%1 a été indexé avec d’autres exclusions que %2.</translation>
    </message>
    <message>
        <source>Shards are missing: %1.</source>
        <translation>Il manque des lots&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shard. Write I/N, as in 3/8, with N at most %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un lot. Écrivez I/N, comme 3/8, avec N au plus égal à %2.</translation>
    </message>
    <message>
        <source>%1 holds only shard %2. Join the shards with &quot;likeness-cli merge&quot; first.</source>
        <translation>%1 ne contient que le lot %2. Réunissez d’abord les lots avec «&#xa0;likeness-cli merge&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is a whole library. Shard %2 needs a file of its own.</source>
        <translation>%1 est une bibliothèque entière. Le lot %2 doit avoir son propre fichier.</translation>
    </message>
    <message>
        <source>%1 holds shard %3. Shard %2 needs a file of its own.</source>
        <translation>%1 contient le lot %3. Le lot %2 doit avoir son propre fichier.</translation>
    </message>
    <message>
        <source>%1 cannot be both a shard and the library to merge into.</source>
        <translation>%1 ne peut pas être à la fois un lot et la bibliothèque de destination.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Réunion des lots</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 n’est pas un dossier.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Le dossier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is the library itself.</source>
        <translation>%1 est la bibliothèque elle-même.</translation>
    </message>
    <message>
        <source>The folder holds a library already: %1.</source>
        <translation>Le dossier contient déjà une bibliothèque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cannot move %1: %2.</source>
        <translation>Impossible de déplacer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no library for %1.</source>
        <translation>Il n’y a pas de bibliothèque pour %1.</translation>
    </message>
    <message>
        <source>The backup %1 is damaged. Nothing was changed.</source>
        <translation>La sauvegarde %1 est endommagée. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>%1 holds other files. Choose an empty or new folder.</source>
        <translation>%1 contient d’autres fichiers. Choisissez un dossier vide ou nouveau.</translation>
    </message>
    <message>
        <source>Making the sample collection</source>
        <translation>Création de la collection d’exemple</translation>
    </message>
    <message>
        <source>A saved method needs a name.</source>
        <translation>Une méthode enregistrée doit avoir un nom.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a method already. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà une méthode. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A saved search needs a name.</source>
        <translation>Une recherche enregistrée doit avoir un nom.</translation>
    </message>
    <message>
        <source>The library %1 has been moved. Open it again.</source>
        <translation>La bibliothèque %1 a été déplacée. Rouvrez-la.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Likeness library. It was left as it is: restore a backup, or move it away to start afresh.</source>
        <translation>%1 est endommagé, ou n’est pas une bibliothèque Likeness. Le fichier est resté tel quel&#xa0;: restaurez une sauvegarde, ou déplacez-le pour repartir de zéro.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. What was saved before is safe.</source>
        <translation>Le disque qui contient %1 est plein. Ce qui était déjà enregistré est intact.</translation>
    </message>
    <message>
        <source>Another program has kept %1 locked for a minute. Try again later.</source>
        <translation>Un autre programme verrouille %1 depuis une minute. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>The library %1 is read-only.</source>
        <translation>La bibliothèque %1 est en lecture seule.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>Impossible d’ouvrir %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot read or write %1: %2.</source>
        <translation>Impossible de lire ou d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist.</source>
        <translation>Impossible d’écrire %1&#xa0;: son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is not a Likeness library. It was left as it is.</source>
        <translation>%1 n’est pas une bibliothèque Likeness. Le fichier est resté tel quel.</translation>
    </message>
    <message>
        <source>%1 needs a newer version of Likeness: it has format %2, and this version reads format %3. It was left as it is.</source>
        <translation>%1 demande une version plus récente de Likeness&#xa0;: son format est %2, et cette version lit le format %3. Le fichier est resté tel quel.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnue</translation>
    </message>
    <message>
        <source>Micrometres</source>
        <translation>Micromètres</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimètres</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centimètres</translation>
    </message>
    <message>
        <source>Decimetres</source>
        <translation>Décimètres</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Mètres</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Pouces</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pieds</translation>
    </message>
    <message>
        <source>The sum of the differences; a sound first choice.</source>
        <translation>La somme des différences&#xa0;; un bon premier choix.</translation>
    </message>
    <message>
        <source>The straight-line distance; large differences count most.</source>
        <translation>La distance en ligne droite&#xa0;; les grandes différences pèsent le plus.</translation>
    </message>
    <message>
        <source>Differences to the power %1; forgives a few large ones.</source>
        <translation>Les différences à la puissance %1&#xa0;; en tolère quelques grandes.</translation>
    </message>
    <message>
        <source>Differences to the power %1; large ones count most.</source>
        <translation>Les différences à la puissance %1&#xa0;; les grandes pèsent le plus.</translation>
    </message>
    <message>
        <source>L%1</source>
        <translation>L%1</translation>
    </message>
    <message>
        <source>Chi-squared</source>
        <translation>Khi-deux</translation>
    </message>
    <message>
        <source>Squared differences, each over the size of its bin.</source>
        <translation>Les carrés des différences, chacun divisé par le poids de son intervalle.</translation>
    </message>
    <message>
        <source>Kullback–Leibler</source>
        <translation>Kullback–Leibler</translation>
    </message>
    <message>
        <source>What is lost when the model stands for the query; not symmetric.</source>
        <translation>Ce qui se perd quand le modèle tient lieu de requête&#xa0;; non symétrique.</translation>
    </message>
    <message>
        <source>Jeffrey</source>
        <translation>Jeffrey</translation>
    </message>
    <message>
        <source>Kullback–Leibler in both directions, added.</source>
        <translation>La somme de Kullback–Leibler dans les deux sens.</translation>
    </message>
    <message>
        <source>Jensen–Shannon</source>
        <translation>Jensen–Shannon</translation>
    </message>
    <message>
        <source>How far both histograms are from their mean; safe with empty bins.</source>
        <translation>L’écart des deux histogrammes à leur moyenne&#xa0;; tolère les intervalles vides.</translation>
    </message>
    <message>
        <source>Quadratic chi</source>
        <translation>Khi quadratique</translation>
    </message>
    <message>
        <source>Like chi-squared, but neighbouring bins partly stand for each other.</source>
        <translation>Comme le khi-deux, mais les intervalles voisins se compensent en partie.</translation>
    </message>
    <message>
        <source>Kolmogorov–Smirnov</source>
        <translation>Kolmogorov–Smirnov</translation>
    </message>
    <message>
        <source>The widest gap between the running sums.</source>
        <translation>Le plus grand écart entre les sommes cumulées.</translation>
    </message>
    <message>
        <source>Cramér–von Mises</source>
        <translation>Cramér–von Mises</translation>
    </message>
    <message>
        <source>The squared gaps between the running sums, added.</source>
        <translation>La somme des carrés des écarts entre les sommes cumulées.</translation>
    </message>
    <message>
        <source>Weighted mean–variance</source>
        <translation>Moyenne–variance pondérée</translation>
    </message>
    <message>
        <source>Compares only each vector&apos;s mean and deviation.</source>
        <translation>Ne compare que la moyenne et l’écart type de chaque vecteur.</translation>
    </message>
    <message>
        <source>Bhattacharyya</source>
        <translation>Bhattacharyya</translation>
    </message>
    <message>
        <source>One less the overlap of the histograms&apos; square roots.</source>
        <translation>Un moins le recouvrement des racines carrées des histogrammes.</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Intersection</translation>
    </message>
    <message>
        <source>The share that two histograms do not have in common.</source>
        <translation>La part que deux histogrammes n’ont pas en commun.</translation>
    </message>
    <message>
        <source>Quadratic form</source>
        <translation>Forme quadratique</translation>
    </message>
    <message>
        <source>Like L2, but nearby bins partly stand for each other.</source>
        <translation>Comme L2, mais les intervalles proches se compensent en partie.</translation>
    </message>
    <message>
        <source>Earth mover&apos;s</source>
        <translation>Distance du cantonnier</translation>
    </message>
    <message>
        <source>The work of shifting one histogram into the other.</source>
        <translation>Le travail nécessaire pour transformer un histogramme en l’autre.</translation>
    </message>
    <message>
        <source>Canberra</source>
        <translation>Canberra</translation>
    </message>
    <message>
        <source>Relative differences, added; small values count as much as large.</source>
        <translation>La somme des différences relatives&#xa0;; les petites valeurs pèsent autant que les grandes.</translation>
    </message>
    <message>
        <source>Bray–Curtis</source>
        <translation>Bray–Curtis</translation>
    </message>
    <message>
        <source>L1 as a share of both vectors&apos; total size.</source>
        <translation>L1 rapportée à la somme totale des deux vecteurs.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Cosinus</translation>
    </message>
    <message>
        <source>One less the cosine of the angle between the vectors.</source>
        <translation>Un moins le cosinus de l’angle entre les vecteurs.</translation>
    </message>
    <message>
        <source>The power in &quot;%1&quot; must be from %2 to %3.</source>
        <translation>L’exposant de «&#xa0;%1&#xa0;» doit être compris entre %2 et %3.</translation>
    </message>
    <message>
        <source>There is no measure &quot;%1&quot;. Choose from: %2, or lP for any power P.</source>
        <translation>La mesure «&#xa0;%1&#xa0;» n’existe pas. Choisissez parmi&#xa0;: %2, ou lP pour un exposant P quelconque.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Vectors of %1 values cannot be compared with vectors of %2.</source>
        <translation>Des vecteurs de %1 valeurs ne peuvent pas être comparés à des vecteurs de %2.</translation>
    </message>
    <message>
        <source>%1 has more than %2 million pixels. Save a smaller copy.</source>
        <translation>%1 a plus de %2 millions de pixels. Enregistrez-en une copie plus petite.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture: %2</source>
        <translation>%1 ne peut pas être lu comme image&#xa0;: %2</translation>
    </message>
    <message>
        <source>Linking neighbours</source>
        <translation>Liaison des voisins</translation>
    </message>
    <message>
        <source>Once aligned, copies agree to %1% of their size at 99% of their vertices. A decimated copy may stray as far as its decimation explains, and by %2% on average at most.</source>
        <translation>Une fois alignées, les copies concordent à %1&#xa0;% de leur taille près pour 99&#xa0;% de leurs sommets. Une copie décimée peut s’écarter autant que sa décimation l’explique, et de %2&#xa0;% au plus en moyenne.</translation>
    </message>
    <message>
        <source>Aligning look-alikes</source>
        <translation>Alignement des modèles semblables</translation>
    </message>
    <message>
        <source>Write a parameter as in &quot;bins=32&quot;, not &quot;%1&quot;.</source>
        <translation>Écrivez un paramètre sous la forme «&#xa0;bins=32&#xa0;», et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; is set twice.</source>
        <translation>Le paramètre «&#xa0;%1&#xa0;» est défini deux fois.</translation>
    </message>
    <message>
        <source>A weight must be a number from %1 to %2, not &quot;%3&quot;.</source>
        <translation>Un poids doit être un nombre de %1 à %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Write a term as in &quot;dsr:l1&quot; or &quot;2*cord[bins=32]:l2&quot;, not &quot;%1&quot;.</source>
        <translation>Écrivez un terme sous la forme «&#xa0;dsr:l1&#xa0;» ou «&#xa0;2*cord[bins=32]:l2&#xa0;», et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;shape&quot; has its own matcher, and takes no measure.</source>
        <translation>«&#xa0;shape&#xa0;» a son propre comparateur, et ne prend pas de mesure.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a measure, as in &quot;%1:l1&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» demande une mesure, comme dans «&#xa0;%1:l1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;. Try &quot;default&quot;, or a descriptor and a measure, as in &quot;dsr:l1&quot;.</source>
        <translation>La méthode «&#xa0;%1&#xa0;» n’existe pas. Essayez «&#xa0;default&#xa0;», ou un descripteur et une mesure, comme «&#xa0;dsr:l1&#xa0;».</translation>
    </message>
    <message>
        <source>Write parameters as in &quot;cord[bins=32;votes=vertex]&quot;, not &quot;%1&quot;. In a shell, put quotes around them.</source>
        <translation>Écrivez les paramètres sous la forme «&#xa0;cord[bins=32;votes=vertex]&#xa0;», et non «&#xa0;%1&#xa0;». Dans un shell, mettez-les entre guillemets droits.</translation>
    </message>
    <message>
        <source>&quot;default&quot; is a whole method. As a term of another, write &quot;shape&quot;.</source>
        <translation>«&#xa0;default&#xa0;» est une méthode entière. Comme terme d’une autre, écrivez «&#xa0;shape&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;shape&quot; has no parameters.</source>
        <translation>«&#xa0;shape&#xa0;» n’a pas de paramètres.</translation>
    </message>
    <message>
        <source>There is no normalisation &quot;%1&quot;. Choose from: %2.</source>
        <translation>La normalisation «&#xa0;%1&#xa0;» n’existe pas. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is built in. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est un nom prédéfini. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The name of features must be one word, with none of %1 in it.</source>
        <translation>Le nom des caractéristiques doit être un seul mot, sans aucun des caractères %1.</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Recherche des voisins</translation>
    </message>
    <message>
        <source>Re-ranking</source>
        <translation>Réordonnancement</translation>
    </message>
    <message>
        <source>Comparing shapes</source>
        <translation>Comparaison des formes</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; were imported, so they cannot be computed for a mesh from outside the collection. Search with one of its models, or with another method.</source>
        <translation>Les caractéristiques «&#xa0;%1&#xa0;» ont été importées, et ne peuvent donc pas être calculées pour un maillage extérieur à la collection. Cherchez avec l’un de ses modèles, ou avec une autre méthode.</translation>
    </message>
    <message>
        <source>%1:%2 is not applicable: %1 is a single number, and %2 compares proportions. Try %1:l1.</source>
        <translation>%1:%2 n’est pas applicable&#xa0;: %1 est un nombre isolé, et %2 compare des proportions. Essayez %1:l1.</translation>
    </message>
    <message>
        <source>A method needs at least one term.</source>
        <translation>Une méthode demande au moins un terme.</translation>
    </message>
    <message>
        <source>&quot;shape&quot; is matched in many poses, so it has no one vector for a model. Use its distance matrix, or a descriptor such as dsr.</source>
        <translation>«&#xa0;shape&#xa0;» compare dans de nombreuses orientations, et n’a donc pas de vecteur unique par modèle. Utilisez sa matrice de distances, ou un descripteur tel que dsr.</translation>
    </message>
    <message>
        <source>Drawing the contact sheet</source>
        <translation>Dessin de la planche-contact</translation>
    </message>
    <message>
        <source>%1 cannot be searched for. %2</source>
        <translation>Impossible de rechercher %1. %2</translation>
    </message>
    <message>
        <source>%1 cannot be shown. %2</source>
        <translation>Impossible d’afficher %1. %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number of %3 or more, not &quot;%2&quot;.</source>
        <translation>%1 doit être un entier supérieur ou égal à %3, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %3 to %4, not &quot;%2&quot;.</source>
        <translation>%1 doit être un entier de %3 à %4, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 must be a number from %3 to %4, not &quot;%2&quot;.</source>
        <translation>%1 doit être un nombre de %3 à %4, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Use at most N threads, instead of every core.</source>
        <translation>Utiliser au plus N fils d’exécution, au lieu de tous les cœurs.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Afficher le résultat en JSON.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 a été écrit.</translation>
    </message>
    <message>
        <source>Copy a folder&apos;s library, safely even while it is in use.</source>
        <translation>Copier la bibliothèque d’un dossier, sans risque même en cours d’utilisation.</translation>
    </message>
    <message>
        <source>The library is copied as it is, without a look at FOLDER. The copy is a library itself, which --library opens. The meshes are not in it.</source>
        <translation>La bibliothèque est copiée telle quelle, sans examiner FOLDER. La copie est elle-même une bibliothèque, que --library ouvre. Elle ne contient pas les maillages.</translation>
    </message>
    <message>
        <source>The copy to write.</source>
        <translation>La copie à écrire.</translation>
    </message>
    <message>
        <source>Keep today&apos;s state.</source>
        <translation>Conserver l’état du jour.</translation>
    </message>
    <message>
        <source>Give only one of QUERY, --accept, --misfiled and --accuracy.</source>
        <translation>N’indiquez qu’un seul choix parmi QUERY, --accept, --misfiled et --accuracy.</translation>
    </message>
    <message>
        <source>--accuracy takes no --where, --min-confidence or --csv.</source>
        <translation>--accuracy n’accepte ni --where, ni --min-confidence, ni --csv.</translation>
    </message>
    <message>
        <source>Give QUERY or --where, not both.</source>
        <translation>Indiquez QUERY ou --where, mais pas les deux.</translation>
    </message>
    <message>
        <source>With its class hidden</source>
        <translation>Avec sa classe masquée</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Copies of a model have no say in its class.</source>
        <translation>Les copies d’un modèle ne votent pas pour sa classe.</translation>
    </message>
    <message>
        <source>The suggestion is right</source>
        <translation>La suggestion est juste</translation>
    </message>
    <message>
        <source>The nearest neighbour is right</source>
        <translation>Le plus proche voisin est juste</translation>
    </message>
    <message>
        <source>The suggestion is confident</source>
        <translation>La suggestion est sûre</translation>
    </message>
    <message>
        <source>A confident one is right</source>
        <translation>Une suggestion sûre est juste</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Suggestion</translation>
    </message>
    <message>
        <source>Confidence %</source>
        <translation>Confiance %</translation>
    </message>
    <message>
        <source>Confident</source>
        <translation>Sûre</translation>
    </message>
    <message>
        <source>Most like</source>
        <translation>Le plus proche</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>--min-confidence is a percentage: write 90, not 0.9.</source>
        <translation>--min-confidence est un pourcentage&#xa0;: écrivez 90, et non 0.9.</translation>
    </message>
    <message>
        <source>No model has a class to learn from. &quot;likeness-cli map&quot; suggests groups, and &quot;likeness-cli edit&quot; sets classes.</source>
        <translation>Aucun modèle n’a de classe qui puisse servir d’exemple. «&#xa0;likeness-cli map&#xa0;» suggère des groupes, et «&#xa0;likeness-cli edit&#xa0;» attribue des classes.</translation>
    </message>
    <message>
        <source>Accepted: %1.</source>
        <translation>Suggestions acceptées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No model looks misfiled.</source>
        <translation>Aucun modèle ne semble mal classé.</translation>
    </message>
    <message>
        <source>No suggestions.</source>
        <translation>Aucune suggestion.</translation>
    </message>
    <message>
        <source>Suggest classes, and list the models that look misfiled.</source>
        <translation>Suggérer des classes, et lister les modèles qui semblent mal classés.</translation>
    </message>
    <message>
        <source>A model&apos;s labelled neighbours vote on its class. Its own label and those of its copies have no vote. Nothing changes unless --accept is given.</source>
        <translation>Les voisins étiquetés d’un modèle votent pour sa classe. Sa propre étiquette et celles de ses copies ne comptent pas. Rien ne change sans --accept.</translation>
    </message>
    <message>
        <source>A mesh file, looked for here and then in FOLDER.</source>
        <translation>Un fichier de maillage, cherché ici puis dans FOLDER.</translation>
    </message>
    <message>
        <source>every model with no class</source>
        <translation>tous les modèles sans classe</translation>
    </message>
    <message>
        <source>Give the confident suggestions to the models with no class.</source>
        <translation>Attribuer les suggestions sûres aux modèles sans classe.</translation>
    </message>
    <message>
        <source>List the models that seem to be of another class than their own.</source>
        <translation>Lister les modèles qui semblent relever d’une autre classe que la leur.</translation>
    </message>
    <message>
        <source>Hide each label in turn, and count how many are recovered.</source>
        <translation>Masquer chaque étiquette tour à tour, et compter celles qui sont retrouvées.</translation>
    </message>
    <message>
        <source>Leave out weaker suggestions. --accept then takes all the rest.</source>
        <translation>Écarter les suggestions plus faibles. --accept prend alors toutes les autres.</translation>
    </message>
    <message>
        <source>Also write the suggestions as a spreadsheet.</source>
        <translation>Écrire aussi les suggestions pour un tableur.</translation>
    </message>
    <message>
        <source>The likeliest classes of a new scan.</source>
        <translation>Les classes les plus probables d’un nouveau scan.</translation>
    </message>
    <message>
        <source>Classify one year&apos;s finds.</source>
        <translation>Classer les découvertes d’une année.</translation>
    </message>
    <message>
        <source>Only one of the files declares a unit, so both are taken to have the same.</source>
        <translation>Un seul des fichiers déclare une unité&#xa0;; elle est donc supposée commune aux deux.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>% of size</source>
        <translation>% de la taille</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The second was mirrored, and scaled by %1.</source>
        <translation>Le second a été inversé en miroir et mis à l’échelle %1.</translation>
    </message>
    <message>
        <source>The second was scaled by %1.</source>
        <translation>Le second a été mis à l’échelle %1.</translation>
    </message>
    <message>
        <source>Align two meshes, and measure how far their surfaces lie apart.</source>
        <translation>Aligner deux maillages, et mesurer l’écart entre leurs surfaces.</translation>
    </message>
    <message>
        <source>SECOND is brought to the size of FIRST and laid over it. Distances are measured both ways, in the unit of FIRST. --json adds the 4 × 4 matrix that takes SECOND&apos;s coordinates to FIRST&apos;s.</source>
        <translation>SECOND est ramené à la taille de FIRST et lui est superposé. Les distances sont mesurées dans les deux sens, dans l’unité de FIRST. --json ajoute la matrice 4 × 4 qui fait passer des coordonnées de SECOND à celles de FIRST.</translation>
    </message>
    <message>
        <source>The mesh file that stays in place.</source>
        <translation>Le fichier de maillage qui reste en place.</translation>
    </message>
    <message>
        <source>The mesh file that is laid over it.</source>
        <translation>Le fichier de maillage qui lui est superposé.</translation>
    </message>
    <message>
        <source>Keep both at their real size.</source>
        <translation>Laisser les deux à leur taille réelle.</translation>
    </message>
    <message>
        <source>Mirror SECOND if it fits better so.</source>
        <translation>Inverser SECOND en miroir s’il s’ajuste mieux ainsi.</translation>
    </message>
    <message>
        <source>What changed between two scans of one object.</source>
        <translation>Ce qui a changé entre deux scans d’un même objet.</translation>
    </message>
    <message>
        <source>%1 compares proportions, so it cannot tell single numbers apart.</source>
        <translation>%1 compare des proportions, et ne peut donc pas distinguer des nombres isolés.</translation>
    </message>
    <message>
        <source>Wrote %1 × %2 distances to %3.</source>
        <translation>%1 × %2 distances ont été écrites dans %3.</translation>
    </message>
    <message>
        <source>Measure the distance from each vector of one NumPy file to each of another.</source>
        <translation>Mesurer la distance de chaque vecteur d’un fichier NumPy à chacun de ceux d’un autre.</translation>
    </message>
    <message>
        <source>Each file holds one vector a row. Row i of the result, which is float32, holds the distances from row i of A to every row of B.</source>
        <translation>Chaque fichier contient un vecteur par ligne. La ligne i du résultat, en float32, contient les distances de la ligne i de A à chaque ligne de B.</translation>
    </message>
    <message>
        <source>The queries, as a .npy file.</source>
        <translation>Les requêtes, dans un fichier .npy.</translation>
    </message>
    <message>
        <source>The collection, as a .npy file.</source>
        <translation>La collection, dans un fichier .npy.</translation>
    </message>
    <message>
        <source>Such as l1, l0.6 or chi2. &quot;likeness-cli methods&quot; lists them.</source>
        <translation>Par exemple l1, l0.6 ou chi2. «&#xa0;likeness-cli methods&#xa0;» en donne la liste.</translation>
    </message>
    <message>
        <source>The .npy file to write.</source>
        <translation>Le fichier .npy à écrire.</translation>
    </message>
    <message>
        <source>Compare new histograms with known ones.</source>
        <translation>Comparer de nouveaux histogrammes à des histogrammes connus.</translation>
    </message>
    <message>
        <source>%1 is not a model of %2.</source>
        <translation>%1 n’est pas un modèle de %2.</translation>
    </message>
    <message>
        <source>Pairs marked &quot;not a duplicate&quot;: %1. --forget clears the marks.</source>
        <translation>Paires marquées «&#xa0;pas un doublon&#xa0;»&#xa0;: %1. --forget efface ces marques.</translation>
    </message>
    <message>
        <source>No duplicates.</source>
        <translation>Aucun doublon.</translation>
    </message>
    <message>
        <source>List the groups of models that have the same geometry.</source>
        <translation>Lister les groupes de modèles qui ont la même géométrie.</translation>
    </message>
    <message>
        <source>A copy may have been re-exported, reordered, moved, rotated, rescaled, mirrored or decimated. %1 Each group starts with its most detailed file. No file is changed or deleted.</source>
        <translation>Une copie peut avoir été réexportée, réordonnée, déplacée, tournée, redimensionnée, inversée en miroir ou décimée. %1 Chaque groupe commence par son fichier le plus détaillé. Aucun fichier n’est modifié ni supprimé.</translation>
    </message>
    <message>
        <source>Remember that these two models are different objects.</source>
        <translation>Retenir que ces deux modèles sont des objets distincts.</translation>
    </message>
    <message>
        <source>Clear all earlier &quot;not a duplicate&quot; marks.</source>
        <translation>Effacer toutes les marques «&#xa0;pas un doublon&#xa0;».</translation>
    </message>
    <message>
        <source>Also write the groups as a spreadsheet.</source>
        <translation>Écrire aussi les groupes pour un tableur.</translation>
    </message>
    <message>
        <source>Every group, and how its copies differ.</source>
        <translation>Tous les groupes, et ce qui distingue leurs copies.</translation>
    </message>
    <message>
        <source>Keep two casts from one mould apart.</source>
        <translation>Distinguer deux tirages d’un même moule.</translation>
    </message>
    <message>
        <source>%1 is not a model of the collection.</source>
        <translation>%1 n’est pas un modèle de la collection.</translation>
    </message>
    <message>
        <source>--set takes FIELD=VALUE, not &quot;%1&quot;.</source>
        <translation>--set attend FIELD=VALUE, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Choose models with --model or --where, or else --all.</source>
        <translation>Choisissez des modèles avec --model ou --where, ou bien --all.</translation>
    </message>
    <message>
        <source>Models changed: %1 of the %2 chosen.</source>
        <translation>Modèles modifiés&#xa0;: %1 sur une sélection de %2.</translation>
    </message>
    <message>
        <source>Set the class, fields, notes, unit or up axis of some models.</source>
        <translation>Définir la classe, les champs, les notes, l’unité ou l’axe vertical de modèles.</translation>
    </message>
    <message>
        <source>All the changes are made, or none. The mesh files are never touched.</source>
        <translation>Toutes les modifications sont faites, ou aucune. Les fichiers de maillage restent toujours intacts.</translation>
    </message>
    <message>
        <source>&quot;class&quot;, &quot;notes&quot;, &quot;model unit&quot;, &quot;up axis&quot; or any field. No value erases it.</source>
        <translation>«&#xa0;class&#xa0;», «&#xa0;notes&#xa0;», «&#xa0;model unit&#xa0;», «&#xa0;up axis&#xa0;» ou un champ quelconque. Sans valeur, il est effacé.</translation>
    </message>
    <message>
        <source>A model to change.</source>
        <translation>Un modèle à modifier.</translation>
    </message>
    <message>
        <source>Change every model.</source>
        <translation>Modifier tous les modèles.</translation>
    </message>
    <message>
        <source>Describe one.</source>
        <translation>Décrire un modèle.</translation>
    </message>
    <message>
        <source>Give a subfolder its unit.</source>
        <translation>Donner son unité à un sous-dossier.</translation>
    </message>
    <message>
        <source>Write --sweep as in bins=8,16,32,64.</source>
        <translation>Écrivez --sweep sous la forme bins=8,16,32,64.</translation>
    </message>
    <message>
        <source>The library&apos;s labels are used as they were. %1</source>
        <translation>Les étiquettes de la bibliothèque ont été utilisées telles quelles. %1</translation>
    </message>
    <message>
        <source>Give --labels once for each folder, or not at all.</source>
        <translation>Indiquez --labels une fois par dossier, ou pas du tout.</translation>
    </message>
    <message>
        <source>A .cla file, or a CSV file with &quot;file&quot; and &quot;class&quot; columns, in place of the library&apos;s labels. Give one for each folder.</source>
        <translation>Un fichier .cla, ou un fichier CSV avec les colonnes «&#xa0;file&#xa0;» et «&#xa0;class&#xa0;», à la place des étiquettes de la bibliothèque. Indiquez-en un par dossier.</translation>
    </message>
    <message>
        <source>A method to score, such as default, dsr:l1 or a saved name.</source>
        <translation>Une méthode à évaluer, par exemple default, dsr:l1 ou un nom enregistré.</translation>
    </message>
    <message>
        <source>Score each of these, or &quot;all&quot;, under each measure.</source>
        <translation>Évaluer chacun d’eux, ou «&#xa0;all&#xa0;», avec chaque mesure.</translation>
    </message>
    <message>
        <source>The measures to pair them with, or &quot;all&quot;.</source>
        <translation>Les mesures à leur associer, ou «&#xa0;all&#xa0;».</translation>
    </message>
    <message>
        <source>Rerun a paper. --descriptors and --measures replace its own.</source>
        <translation>Reproduire un article. --descriptors et --measures remplacent les siens.</translation>
    </message>
    <message>
        <source>Score another collection too, and pool the queries.</source>
        <translation>Évaluer aussi une autre collection, et réunir les requêtes.</translation>
    </message>
    <message>
        <source>Try these values of a parameter, as in bins=8,16,32,64.</source>
        <translation>Essayer ces valeurs d’un paramètre, sous la forme bins=8,16,32,64.</translation>
    </message>
    <message>
        <source>How far down the lists the tiles go.</source>
        <translation>Jusqu’où les tuiles descendent dans les listes.</translation>
    </message>
    <message>
        <source>The length of the lists whose overlap is measured.</source>
        <translation>La longueur des listes dont on mesure le recouvrement.</translation>
    </message>
    <message>
        <source>Score how well methods find the models of a query&apos;s class.</source>
        <translation>Évaluer si les méthodes retrouvent bien les modèles de la classe d’une requête.</translation>
    </message>
    <message>
        <source>Each model of a class with three members or more is a query in turn. Every score runs from 0 to 1, and higher is better. Results are kept in the library, so asking again is quick.</source>
        <translation>Chaque modèle d’une classe d’au moins trois membres sert tour à tour de requête. Tous les scores vont de 0 à 1, le plus élevé étant le meilleur. Les résultats sont conservés dans la bibliothèque&#xa0;: les redemander est rapide.</translation>
    </message>
    <message>
        <source>Score the default method on the library&apos;s labels.</source>
        <translation>Évaluer la méthode par défaut sur les étiquettes de la bibliothèque.</translation>
    </message>
    <message>
        <source>See whether two methods really differ.</source>
        <translation>Voir si deux méthodes diffèrent vraiment.</translation>
    </message>
    <message>
        <source>Rerun a paper, and write its tables in LaTeX.</source>
        <translation>Reproduire un article, et écrire ses tableaux en LaTeX.</translation>
    </message>
    <message>
        <source>Find the best combination of descriptors.</source>
        <translation>Trouver la meilleure combinaison de descripteurs.</translation>
    </message>
    <message>
        <source>Wrote %1 rows of %2 columns to %3.</source>
        <translation>%1 lignes de %2 colonnes ont été écrites dans %3.</translation>
    </message>
    <message>
        <source>--output and --ids name the same file.</source>
        <translation>--output et --ids désignent le même fichier.</translation>
    </message>
    <message>
        <source>%1 holds no models.</source>
        <translation>%1 ne contient aucun modèle.</translation>
    </message>
    <message>
        <source>Give one of --matrix, --features, --catalogue and --user-data.</source>
        <translation>Indiquez une option parmi --matrix, --features, --catalogue et --user-data.</translation>
    </message>
    <message>
        <source>--order goes with --matrix.</source>
        <translation>--order s’emploie avec --matrix.</translation>
    </message>
    <message>
        <source>--ids goes with --matrix or --features.</source>
        <translation>--ids s’emploie avec --matrix ou --features.</translation>
    </message>
    <message>
        <source>Write distances, feature vectors, the catalogue or all that you typed to a file.</source>
        <translation>Écrire dans un fichier les distances, les vecteurs de caractéristiques, le catalogue ou toutes vos saisies.</translation>
    </message>
    <message>
        <source>Arrays are float32 in C order, with a row for each model in order of path. Row i of a matrix holds the distances that &quot;search&quot; ranks by for query i.</source>
        <translation>Les tableaux sont en float32, dans l’ordre du C, avec une ligne par modèle dans l’ordre des chemins. La ligne i d’une matrice contient les distances selon lesquelles «&#xa0;search&#xa0;» ordonne les résultats de la requête i.</translation>
    </message>
    <message>
        <source>A method&apos;s distances, as .npy, or as bare values if the name ends in .matrix.</source>
        <translation>Les distances d’une méthode, en .npy, ou en valeurs brutes si le nom finit par .matrix.</translation>
    </message>
    <message>
        <source>Put the matrix in the order of this .cla, as the Princeton Shape Benchmark&apos;s tools expect.</source>
        <translation>Mettre la matrice dans l’ordre de ce .cla, comme l’attendent les outils du Princeton Shape Benchmark.</translation>
    </message>
    <message>
        <source>A descriptor&apos;s vectors, as .npy, or as text if the name ends in .csv or .tsv.</source>
        <translation>Les vecteurs d’un descripteur, en .npy, ou en texte si le nom finit par .csv ou .tsv.</translation>
    </message>
    <message>
        <source>Classes, fields and notes, as CSV for a spreadsheet.</source>
        <translation>Les classes, les champs et les notes, en CSV pour un tableur.</translation>
    </message>
    <message>
        <source>All entries, settings and saved work, as JSON.</source>
        <translation>L’ensemble des notices, des réglages et des travaux enregistrés, en JSON.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
    <message>
        <source>Also list the rows&apos; files here, one a line.</source>
        <translation>Lister aussi ici les fichiers des lignes, un par ligne.</translation>
    </message>
    <message>
        <source>The distance from every model to every other.</source>
        <translation>La distance de chaque modèle à tous les autres.</translation>
    </message>
    <message>
        <source>The catalogue, to edit and import again.</source>
        <translation>Le catalogue, à modifier puis à réimporter.</translation>
    </message>
    <message>
        <source>Rows that name a model in the column &quot;%1&quot;: %2 of %3.</source>
        <translation>Lignes qui désignent un modèle dans la colonne «&#xa0;%1&#xa0;»&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>Models that would change: %1.</source>
        <translation>Modèles qui seraient modifiés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Models changed: %1.</source>
        <translation>Modèles modifiés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1. Line %2, &quot;%3&quot;: %4 --key COLUMN says which column names the models.</source>
        <translation>Rien n’a été importé de %1. Ligne %2, «&#xa0;%3&#xa0;»&#xa0;: %4 --key COLUMN indique la colonne qui désigne les modèles.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;: %3</source>
        <translation>Ligne %1, «&#xa0;%2&#xa0;»&#xa0;: %3</translation>
    </message>
    <message>
        <source>Further rows that were left out: %1. --json lists them.</source>
        <translation>Autres lignes écartées&#xa0;: %1. --json en donne la liste.</translation>
    </message>
    <message>
        <source>Numbers that lost only zeros, as in 007 or 1.10, and keep their spelling: %1.</source>
        <translation>Nombres qui n’ont perdu que des zéros, comme 007 ou 1.10, et gardent leur graphie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No row of %1 names a model, so nothing was imported.</source>
        <translation>Aucune ligne de %1 ne désigne un modèle&#xa0;; rien n’a donc été importé.</translation>
    </message>
    <message>
        <source>Rows that name no model: %1, such as %2.</source>
        <translation>Lignes qui ne désignent aucun modèle&#xa0;: %1, dont %2.</translation>
    </message>
    <message>
        <source>Imported %1 vectors of %2 values. Use them in a method such as %3:cosine.</source>
        <translation>%1 vecteurs de %2 valeurs ont été importés. Utilisez-les dans une méthode telle que %3:cosine.</translation>
    </message>
    <message>
        <source>Give either --catalogue or --features.</source>
        <translation>Indiquez soit --catalogue, soit --features.</translation>
    </message>
    <message>
        <source>--ids goes with --features.</source>
        <translation>--ids s’emploie avec --features.</translation>
    </message>
    <message>
        <source>%1 goes with --catalogue.</source>
        <translation>%1 s’emploie avec --catalogue.</translation>
    </message>
    <message>
        <source>Bring in a catalogue from a spreadsheet, or feature vectors from another program.</source>
        <translation>Importer un catalogue d’un tableur, ou des vecteurs de caractéristiques d’un autre programme.</translation>
    </message>
    <message>
        <source>A catalogue may have any columns. &quot;class&quot;, &quot;notes&quot;, &quot;model unit&quot; and &quot;up axis&quot; set those, and the others become fields. Rows that name no model are listed.</source>
        <translation>Un catalogue peut avoir des colonnes quelconques. «&#xa0;class&#xa0;», «&#xa0;notes&#xa0;», «&#xa0;model unit&#xa0;» et «&#xa0;up axis&#xa0;» définissent la classe, les notes, l’unité et l’axe vertical&#xa0;; les autres deviennent des champs. Les lignes qui ne désignent aucun modèle sont listées.</translation>
    </message>
    <message>
        <source>A CSV file, as a spreadsheet saves it, or a .cla file of classes.</source>
        <translation>Un fichier CSV, tel qu’un tableur l’enregistre, ou un fichier de classes .cla.</translation>
    </message>
    <message>
        <source>The column that names the models, if the guess is wrong.</source>
        <translation>La colonne qui désigne les modèles, si elle a été mal devinée.</translation>
    </message>
    <message>
        <source>Show what would happen, and change nothing.</source>
        <translation>Montrer ce qui se passerait, sans rien modifier.</translation>
    </message>
    <message>
        <source>Let an empty cell erase what the library holds.</source>
        <translation>Permettre à une cellule vide d’effacer ce que contient la bibliothèque.</translation>
    </message>
    <message>
        <source>Vectors in a .npy or CSV file, one a row, to become the descriptor NAME.</source>
        <translation>Des vecteurs dans un fichier .npy ou CSV, un par ligne, qui deviendront le descripteur NAME.</translation>
    </message>
    <message>
        <source>The rows&apos; files, one a line. A CSV may name them in its first column instead.</source>
        <translation>Les fichiers des lignes, un par ligne. Un CSV peut aussi les nommer dans sa première colonne.</translation>
    </message>
    <message>
        <source>See how a spreadsheet fits.</source>
        <translation>Voir comment un tableau correspond à la collection.</translation>
    </message>
    <message>
        <source>Add a neural embedding.</source>
        <translation>Ajouter un plongement neuronal.</translation>
    </message>
    <message>
        <source>%1 and --no-update cannot be used together.</source>
        <translation>%1 et --no-update ne peuvent pas s’employer ensemble.</translation>
    </message>
    <message>
        <source>Read a folder&apos;s new and changed meshes into its library.</source>
        <translation>Lire dans sa bibliothèque les maillages nouveaux ou modifiés d’un dossier.</translation>
    </message>
    <message>
        <source>Other commands do this themselves, so it is only needed to work ahead. It can be stopped at any moment, and goes on from there. A file that cannot be read is skipped and listed.</source>
        <translation>Les autres commandes le font d’elles-mêmes&#xa0;: celle-ci ne sert qu’à prendre de l’avance. Elle peut être interrompue à tout moment, et reprend où elle en était. Un fichier illisible est ignoré et listé.</translation>
    </message>
    <message>
        <source>Also extract these, separated by commas, or &quot;all&quot;.</source>
        <translation>Extraire aussi ceux-ci, séparés par des virgules, ou «&#xa0;all&#xa0;».</translation>
    </message>
    <message>
        <source>Also draw the pictures that the window shows.</source>
        <translation>Dessiner aussi les images que montre la fenêtre.</translation>
    </message>
    <message>
        <source>Pass over this subfolder, file or wildcard pattern from now on. Those given replace the earlier ones; &quot;&quot; clears them.</source>
        <translation>Exclure désormais ce sous-dossier, ce fichier ou ce motif à jokers. Ceux indiqués remplacent les précédents&#xa0;; &quot;&quot; les efface.</translation>
    </message>
    <message>
        <source>Read the skipped files again, even if they have not changed.</source>
        <translation>Relire les fichiers ignorés, même s’ils n’ont pas changé.</translation>
    </message>
    <message>
        <source>Compute everything afresh. What you typed stays.</source>
        <translation>Tout recalculer. Vos saisies sont conservées.</translation>
    </message>
    <message>
        <source>Index only part I of N, into a partial library for &quot;merge&quot;.</source>
        <translation>N’indexer que la partie I sur N, dans une bibliothèque partielle destinée à «&#xa0;merge&#xa0;».</translation>
    </message>
    <message>
        <source>Prepare a collection for any method.</source>
        <translation>Préparer une collection pour toutes les méthodes.</translation>
    </message>
    <message>
        <source>Leave some files out.</source>
        <translation>Écarter certains fichiers.</translation>
    </message>
    <message>
        <source>Do an eighth of the work.</source>
        <translation>Faire un huitième du travail.</translation>
    </message>
    <message>
        <source>Some faces are flipped, so the volume is not the true one.</source>
        <translation>Certaines faces sont retournées&#xa0;; le volume est donc inexact.</translation>
    </message>
    <message>
        <source>Measure one mesh file</source>
        <translation>Mesurer un fichier de maillage</translation>
    </message>
    <message>
        <source>Prints the number of triangles, the size, the area and the volume. They are in metres if the file&apos;s format declares a unit, and otherwise in whatever unit the file uses.

Reads %1.</source>
        <translation>Affiche le nombre de triangles, la taille, l’aire et le volume. Ils sont en mètres si le format du fichier déclare une unité, et sinon dans l’unité du fichier, quelle qu’elle soit.

Lit %1.</translation>
    </message>
    <message>
        <source>The file to measure</source>
        <translation>Le fichier à mesurer</translation>
    </message>
    <message>
        <source>See whether a scan opens, and how large it is</source>
        <translation>Voir si un scan s’ouvre, et quelle est sa taille</translation>
    </message>
    <message>
        <source>List models with their classes, fields and sizes.</source>
        <translation>Lister les modèles avec leurs classes, leurs champs et leurs dimensions.</translation>
    </message>
    <message>
        <source>Count the models with each value instead.</source>
        <translation>Compter plutôt les modèles pour chaque valeur.</translation>
    </message>
    <message>
        <source>Also write the models to this file.</source>
        <translation>Écrire aussi les modèles dans ce fichier.</translation>
    </message>
    <message>
        <source>The tall amphorae.</source>
        <translation>Les grandes amphores.</translation>
    </message>
    <message>
        <source>How many Greek vessels each class has.</source>
        <translation>Le nombre de vases grecs de chaque classe.</translation>
    </message>
    <message>
        <source>%1% of the labelled models lie next to one of their class.</source>
        <translation>%1&#xa0;% des modèles étiquetés jouxtent un modèle de leur classe.</translation>
    </message>
    <message>
        <source>Lay out the collection in two dimensions, and suggest groups.</source>
        <translation>Disposer la collection en deux dimensions, et suggérer des groupes.</translation>
    </message>
    <message>
        <source>Models that lie near each other look alike; long distances say little. The layout and the groups come from shape alone, and are the same on every run.</source>
        <translation>Les modèles proches se ressemblent&#xa0;; les grandes distances sont peu significatives. La disposition et les groupes ne dépendent que de la forme, et sont identiques à chaque exécution.</translation>
    </message>
    <message>
        <source>Above 1 for more and smaller groups, below 1 for fewer.</source>
        <translation>Au-dessus de 1 pour des groupes plus nombreux et plus petits, en dessous pour en avoir moins.</translation>
    </message>
    <message>
        <source>Also write the map as a spreadsheet.</source>
        <translation>Écrire aussi la carte pour un tableur.</translation>
    </message>
    <message>
        <source>Places and groups, to plot elsewhere.</source>
        <translation>Les positions et les groupes, à tracer ailleurs.</translation>
    </message>
    <message>
        <source>Join the partial libraries of &quot;index --shard&quot; into a folder&apos;s library.</source>
        <translation>Réunir les bibliothèques partielles de «&#xa0;index --shard&#xa0;» dans celle d’un dossier.</translation>
    </message>
    <message>
        <source>It needs every shard, finished and made from the files that FOLDER holds now, so it looks at FOLDER even with --no-update. It is safe to run again, and keeps all that the library holds already.</source>
        <translation>Il faut tous les lots, terminés et issus des fichiers que FOLDER contient actuellement&#xa0;; FOLDER est donc examiné même avec --no-update. La commande peut être relancée sans risque, et conserve tout ce que la bibliothèque contient déjà.</translation>
    </message>
    <message>
        <source>The partial libraries.</source>
        <translation>Les bibliothèques partielles.</translation>
    </message>
    <message>
        <source>Join what a cluster has indexed.</source>
        <translation>Réunir ce qu’une grappe de calcul a indexé.</translation>
    </message>
    <message>
        <source>What it is, and its parameters</source>
        <translation>Description et paramètres</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>List the descriptors and measures that a method can be made of.</source>
        <translation>Lister les descripteurs et les mesures qui peuvent composer une méthode.</translation>
    </message>
    <message>
        <source>A method is &quot;default&quot;, or terms joined by &quot;+&quot;. A term is &quot;shape&quot;, or a descriptor under a measure, as in dsr:l1. It may have a weight and parameters, as in 2*cord[bins=32;votes=vertex]:l2.</source>
        <translation>Une méthode est «&#xa0;default&#xa0;», ou des termes reliés par «&#xa0;+&#xa0;». Un terme est «&#xa0;shape&#xa0;», ou un descripteur associé à une mesure, comme dsr:l1. Il peut avoir un poids et des paramètres, comme 2*cord[bins=32;votes=vertex]:l2.</translation>
    </message>
    <message>
        <source>List them for a script.</source>
        <translation>Les lister pour un script.</translation>
    </message>
    <message>
        <source>A library that --library names needs no relocating: just give the new FOLDER.</source>
        <translation>Une bibliothèque désignée par --library n’a pas besoin d’être relocalisée&#xa0;: indiquez simplement le nouveau FOLDER.</translation>
    </message>
    <message>
        <source>No library of a vanished folder lists the files in %1. Name its former place with --from.</source>
        <translation>Aucune bibliothèque d’un dossier disparu ne recense les fichiers de %1. Indiquez son ancien emplacement avec --from.</translation>
    </message>
    <message>
        <source>The library that the folder had got meanwhile is now %1.</source>
        <translation>La bibliothèque que le dossier avait reçue entre-temps est maintenant %1.</translation>
    </message>
    <message>
        <source>The folder now has the library of %1.</source>
        <translation>Le dossier a maintenant la bibliothèque de %1.</translation>
    </message>
    <message>
        <source>Give a folder that was moved or renamed its library back.</source>
        <translation>Rendre sa bibliothèque à un dossier déplacé ou renommé.</translation>
    </message>
    <message>
        <source>Classes, fields, notes and saved work all come along, and no shape is described again.</source>
        <translation>Les classes, les champs, les notes et les travaux enregistrés suivent, et aucune forme n’est décrite à nouveau.</translation>
    </message>
    <message>
        <source>Where it was. By default, Likeness looks among its libraries.</source>
        <translation>Son ancien emplacement. Par défaut, Likeness cherche parmi ses bibliothèques.</translation>
    </message>
    <message>
        <source>After moving a collection to another drive.</source>
        <translation>Après le déplacement d’une collection sur un autre disque.</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>%1 a été restauré.</translation>
    </message>
    <message>
        <source>What was there is now %1.</source>
        <translation>Ce qui s’y trouvait est maintenant %1.</translation>
    </message>
    <message>
        <source>Put a backup in the place of a folder&apos;s library.</source>
        <translation>Remplacer la bibliothèque d’un dossier par une sauvegarde.</translation>
    </message>
    <message>
        <source>Close the collection in the window first. The present library, even a damaged one, is set aside and not deleted.</source>
        <translation>Fermez d’abord la collection dans la fenêtre. La bibliothèque actuelle, même endommagée, est mise de côté et non supprimée.</translation>
    </message>
    <message>
        <source>A file that &quot;backup&quot; wrote.</source>
        <translation>Un fichier écrit par «&#xa0;backup&#xa0;».</translation>
    </message>
    <message>
        <source>Go back to June&apos;s state.</source>
        <translation>Revenir à l’état de juin.</translation>
    </message>
    <message>
        <source>The synthetic collection is in %1.</source>
        <translation>La collection synthétique se trouve dans %1.</translation>
    </message>
    <message>
        <source>Generate a collection of synthetic artefacts to try things on.</source>
        <translation>Générer une collection d’objets synthétiques pour faire des essais.</translation>
    </message>
    <message>
        <source>It writes meshes into class folders, with a catalogue. None depicts a real object. Run on the same folder again, it keeps the models that are there and adds up to --count.</source>
        <translation>Les maillages sont écrits dans un dossier par classe, avec un catalogue. Aucun ne représente un objet réel. Relancée sur le même dossier, la commande garde les modèles présents et complète jusqu’à --count.</translation>
    </message>
    <message>
        <source>A new or empty folder.</source>
        <translation>Un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>How many models.</source>
        <translation>Le nombre de modèles.</translation>
    </message>
    <message>
        <source>Roughly how many triangles each has.</source>
        <translation>Le nombre approximatif de triangles de chacun.</translation>
    </message>
    <message>
        <source>Another seed gives other shapes.</source>
        <translation>Une autre graine donne d’autres formes.</translation>
    </message>
    <message>
        <source>Turn, move and rescale each at random.</source>
        <translation>Tourner, déplacer et redimensionner chacun au hasard.</translation>
    </message>
    <message>
        <source>The collection that the window offers.</source>
        <translation>La collection que propose la fenêtre.</translation>
    </message>
    <message>
        <source>Nothing of that kind is saved as &quot;%1&quot;.</source>
        <translation>Rien de ce type n’est enregistré sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Nothing is saved.</source>
        <translation>Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>List, add, run or remove saved methods and searches.</source>
        <translation>Lister, ajouter, lancer ou retirer des méthodes et des recherches enregistrées.</translation>
    </message>
    <message>
        <source>A saved method&apos;s name serves wherever a method does. &quot;search --save&quot; and the window save searches.</source>
        <translation>Le nom d’une méthode enregistrée s’emploie partout où une méthode est attendue. «&#xa0;search --save&#xa0;» et la fenêtre enregistrent des recherches.</translation>
    </message>
    <message>
        <source>Save the method M as NAME.</source>
        <translation>Enregistrer la méthode M sous le nom NAME.</translation>
    </message>
    <message>
        <source>Run a saved search on the collection as it is now.</source>
        <translation>Lancer une recherche enregistrée sur la collection dans son état actuel.</translation>
    </message>
    <message>
        <source>Forget a saved method.</source>
        <translation>Oublier une méthode enregistrée.</translation>
    </message>
    <message>
        <source>Forget a saved search.</source>
        <translation>Oublier une recherche enregistrée.</translation>
    </message>
    <message>
        <source>Name a method.</source>
        <translation>Nommer une méthode.</translation>
    </message>
    <message>
        <source>The matrix has %1 rows, but %2 lists %3 models.</source>
        <translation>La matrice a %1 lignes, mais %2 recense %3 modèles.</translation>
    </message>
    <message>
        <source>The matrix has %1 rows, but %2 lists %3 models. Name the rows with --ids.</source>
        <translation>La matrice a %1 lignes, mais %2 recense %3 modèles. Nommez les lignes avec --ids.</translation>
    </message>
    <message>
        <source>Without --ids, the rows are taken to be in the order of the labels.</source>
        <translation>Sans --ids, les lignes sont supposées suivre l’ordre des étiquettes.</translation>
    </message>
    <message>
        <source>Score a matrix of distances that another program made.</source>
        <translation>Évaluer une matrice de distances produite par un autre programme.</translation>
    </message>
    <message>
        <source>Row i holds the distances from model i to every model, and smaller means more alike. The diagonal is ignored.</source>
        <translation>La ligne i contient les distances du modèle i à tous les modèles&#xa0;; plus elles sont petites, plus ils se ressemblent. La diagonale est ignorée.</translation>
    </message>
    <message>
        <source>A square .npy array, or a Princeton Shape Benchmark .matrix.</source>
        <translation>Un tableau .npy carré, ou un fichier .matrix du Princeton Shape Benchmark.</translation>
    </message>
    <message>
        <source>A .cla file, or a CSV file with &quot;file&quot; and &quot;class&quot; columns.</source>
        <translation>Un fichier .cla, ou un fichier CSV avec les colonnes «&#xa0;file&#xa0;» et «&#xa0;class&#xa0;».</translation>
    </message>
    <message>
        <source>The models&apos; names, one a line, in row order. Without it, the rows follow the labels file.</source>
        <translation>Les noms des modèles, un par ligne, dans l’ordre des lignes. À défaut, les lignes suivent le fichier d’étiquettes.</translation>
    </message>
    <message>
        <source>Score a matrix in the order of its classification.</source>
        <translation>Évaluer une matrice dans l’ordre de sa classification.</translation>
    </message>
    <message>
        <source>See which classes it gets wrong.</source>
        <translation>Voir sur quelles classes elle se trompe.</translation>
    </message>
    <message>
        <source>%1 is not in the collection, so --save cannot keep it as an example.</source>
        <translation>%1 n’est pas dans la collection&#xa0;; --save ne peut donc pas le garder comme exemple.</translation>
    </message>
    <message>
        <source>A picture is matched by its outline alone, and such a search cannot be saved. Give only -k, --where and --csv with it.</source>
        <translation>Une image est comparée par son seul contour, et une telle recherche ne peut pas être enregistrée. Ne l’accompagnez que de -k, --where et --csv.</translation>
    </message>
    <message>
        <source>Find the models that look most like a given one.</source>
        <translation>Trouver les modèles qui ressemblent le plus à un modèle donné.</translation>
    </message>
    <message>
        <source>Matching is of whole objects, in any pose and at any size, and ignores colour. A model of the collection is left out of its own results. Filters apply before the list is cut.</source>
        <translation>La comparaison porte sur des objets entiers, quelles que soient leur orientation et leur taille, et ignore la couleur. Un modèle de la collection est exclu de ses propres résultats. Les filtres s’appliquent avant que la liste soit tronquée.</translation>
    </message>
    <message>
        <source>A mesh file or a picture, looked for here and then in FOLDER.</source>
        <translation>Un fichier de maillage ou une image, cherché ici puis dans FOLDER.</translation>
    </message>
    <message>
        <source>Another example of what to find.</source>
        <translation>Un autre exemple de ce qu’il faut trouver.</translation>
    </message>
    <message>
        <source>An example of what not to find.</source>
        <translation>Un exemple de ce qu’il ne faut pas trouver.</translation>
    </message>
    <message>
        <source>How many to list.</source>
        <translation>Le nombre de résultats à lister.</translation>
    </message>
    <message>
        <source>Also write the results, with fields and sizes.</source>
        <translation>Écrire aussi les résultats, avec les champs et les dimensions.</translation>
    </message>
    <message>
        <source>Keep this search in the library.</source>
        <translation>Conserver cette recherche dans la bibliothèque.</translation>
    </message>
    <message>
        <source>The ten most like one of the collection.</source>
        <translation>Les dix modèles les plus proches d’un modèle de la collection.</translation>
    </message>
    <message>
        <source>Tall Greek vessels that resemble a new scan.</source>
        <translation>Les grands vases grecs qui ressemblent à un nouveau scan.</translation>
    </message>
    <message>
        <source>Those with the outline of a drawing or a photograph.</source>
        <translation>Ceux qui ont le contour d’un dessin ou d’une photographie.</translation>
    </message>
    <message>
        <source>More like the first two, and not like the third.</source>
        <translation>Plutôt comme les deux premiers, et pas comme le troisième.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une unité.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an axis.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un axe.</translation>
    </message>
    <message>
        <source>Library:  %1</source>
        <translation>Bibliothèque&#xa0;:     %1</translation>
    </message>
    <message>
        <source>Unit:     %1</source>
        <translation>Unité&#xa0;:            %1</translation>
    </message>
    <message>
        <source>Up axis:  %1</source>
        <translation>Axe vertical&#xa0;:     %1</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Exclusions&#xa0;:       %1</translation>
    </message>
    <message>
        <source>Fields:   %1</source>
        <translation>Champs&#xa0;:           %1</translation>
    </message>
    <message>
        <source>Features: %1</source>
        <translation>Caractéristiques&#xa0;: %1</translation>
    </message>
    <message>
        <source>Show or change a collection&apos;s unit, up axis and library file.</source>
        <translation>Afficher ou modifier l’unité, l’axe vertical et le fichier de bibliothèque d’une collection.</translation>
    </message>
    <message>
        <source>It reads no meshes. &quot;edit&quot; sets the unit or up axis of single models.</source>
        <translation>Aucun maillage n’est lu. «&#xa0;edit&#xa0;» définit l’unité ou l’axe vertical de modèles particuliers.</translation>
    </message>
    <message>
        <source>For files that declare none: um, mm, cm, dm, m, in, ft or unknown.</source>
        <translation>Pour les fichiers qui n’en déclarent pas&#xa0;: um, mm, cm, dm, m, in, ft ou unknown.</translation>
    </message>
    <message>
        <source>x, y, z, -x, -y, -z, or guess for each model.</source>
        <translation>x, y, z, -x, -y, -z, ou guess pour le deviner modèle par modèle.</translation>
    </message>
    <message>
        <source>Move the library into FOLDER, where a colleague&apos;s Likeness will find it.</source>
        <translation>Déplacer la bibliothèque dans FOLDER, où le Likeness d’un collègue la trouvera.</translation>
    </message>
    <message>
        <source>Say how the scanner measures.</source>
        <translation>Indiquer comment le scanner mesure.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>Impossible d’écrire sur la sortie standard&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The collection: a folder of mesh files.</source>
        <translation>La collection&#xa0;: un dossier de fichiers de maillage.</translation>
    </message>
    <message>
        <source>Keep the library in this file instead of the usual place.</source>
        <translation>Conserver la bibliothèque dans ce fichier plutôt qu’à l’emplacement habituel.</translation>
    </message>
    <message>
        <source>Use the library as it is, without a look at FOLDER.</source>
        <translation>Utiliser la bibliothèque telle quelle, sans examiner FOLDER.</translation>
    </message>
    <message>
        <source>How a method&apos;s terms are put on one scale; alpha unless the method says.</source>
        <translation>La façon de ramener les termes d’une méthode à une même échelle&#xa0;; alpha, sauf indication de la méthode.</translation>
    </message>
    <message>
        <source>Re-rank on the collection&apos;s neighbour graph.</source>
        <translation>Réordonner d’après le graphe de voisinage de la collection.</translation>
    </message>
    <message>
        <source>A saved name, or terms joined by +, as in shape+vox:l0.6.</source>
        <translation>Un nom enregistré, ou des termes reliés par +, comme shape+vox:l0.6.</translation>
    </message>
    <message>
        <source>Only models for which this holds: field=value, field!=value, field~text, field&lt;number, field&gt;number or free text.</source>
        <translation>Seulement les modèles qui vérifient&#xa0;: champ=valeur, champ!=valeur, champ~texte, champ&lt;nombre, champ&gt;nombre ou un texte libre.</translation>
    </message>
    <message>
        <source>The folder&apos;s own library is read-only, so changes go to a copy: %1.</source>
        <translation>La bibliothèque du dossier est en lecture seule&#xa0;; les modifications vont donc dans une copie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This folder looks like %1, which is gone. &quot;likeness-cli relocate&quot; brings that library here.</source>
        <translation>Ce dossier ressemble à %1, qui a disparu. «&#xa0;likeness-cli relocate&#xa0;» rapatrie ici sa bibliothèque.</translation>
    </message>
    <message>
        <source>The library has no models, and --no-update adds none.</source>
        <translation>La bibliothèque n’a aucun modèle, et --no-update n’en ajoute pas.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 ignoré&#xa0;: %2</translation>
    </message>
    <message>
        <source>Models:   %1 (%2 new, %3 changed, %4 moved)</source>
        <translation>Modèles&#xa0;:          %1 (nouveaux&#xa0;: %2, modifiés&#xa0;: %3, déplacés&#xa0;: %4)</translation>
    </message>
    <message>
        <source>Absent:   %1, whose entries are kept</source>
        <translation>Absents&#xa0;:          %1, dont les notices sont conservées</translation>
    </message>
    <message>
        <source>Skipped:  %1</source>
        <translation>Ignorés&#xa0;:          %1</translation>
    </message>
    <message>
        <source>Warnings: %1, which --json lists</source>
        <translation>Avertissements&#xa0;:   %1, que --json détaille</translation>
    </message>
    <message>
        <source>These models are synthetic.</source>
        <translation>Ces modèles sont synthétiques.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation>Voir «&#xa0;%1 --help&#xa0;».</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Error: There is not enough memory for this.</source>
        <translation>Erreur&#xa0;: la mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>--output would replace the input %1.</source>
        <translation>--output remplacerait le fichier d’entrée %1.</translation>
    </message>
    <message>
        <source>Distances are written as a NumPy array, not as text. Give %1 the extension .npy.</source>
        <translation>Les distances sont écrites en tableau NumPy, et non en texte. Donnez à %1 l’extension .npy.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 ne peut figurer qu’une fois.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>%1 doit être une valeur parmi %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>L’option %1 n’existe pas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>Similarity %</source>
        <translation>Similarité %</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Nothing in the collection is close to the query.</source>
        <translation>Rien dans la collection n’est proche de la requête.</translation>
    </message>
    <message>
        <source>No model matches.</source>
        <translation>Aucun modèle ne correspond.</translation>
    </message>
    <message>
        <source>The tables to give, or &quot;all&quot;: %1.</source>
        <translation>Les tableaux à produire, ou «&#xa0;all&#xa0;»&#xa0;: %1.</translation>
    </message>
    <message>
        <source>psb, the usual one, leaves the query out of its list; goodall counts it as a hit.</source>
        <translation>psb, le protocole usuel, exclut la requête de sa liste&#xa0;; goodall la compte comme un succès.</translation>
    </message>
    <message>
        <source>Use the classes at this level of their hierarchy, where 1 is the coarsest.</source>
        <translation>Utiliser les classes à ce niveau de leur hiérarchie, 1 étant le plus général.</translation>
    </message>
    <message>
        <source>Whether every query or every class weighs the same.</source>
        <translation>Donner le même poids à chaque requête ou à chaque classe.</translation>
    </message>
    <message>
        <source>The score that tables with room for only one show and compare by.</source>
        <translation>Le score qu’affichent et comparent les tableaux qui n’ont de place que pour un seul.</translation>
    </message>
    <message>
        <source>Add what a shuffled list scores.</source>
        <translation>Ajouter les scores d’une liste aléatoire.</translation>
    </message>
    <message>
        <source>How to write the tables. By default it follows the extension of --output.</source>
        <translation>Le format des tableaux. Par défaut, il suit l’extension de --output.</translation>
    </message>
    <message>
        <source>Write to a file. Several CSV tables go to one file each, named after them.</source>
        <translation>Écrire dans un fichier. Plusieurs tableaux CSV vont chacun dans un fichier à leur nom.</translation>
    </message>
    <message>
        <source>--tables needs the name of a table.</source>
        <translation>--tables attend le nom d’un tableau.</translation>
    </message>
    <message>
        <source>%1 names models that are missing, %2 in all: %3. The scores are those of the rest.</source>
        <translation>%1 désigne des modèles absents, %2 en tout&#xa0;: %3. Les scores sont ceux des autres.</translation>
    </message>
    <message>
        <source>Labelled models that are only distractors, because their class is -1 or has under %1 members: %2.</source>
        <translation>Modèles étiquetés qui ne sont que des distracteurs, car leur classe est -1 ou a moins de %1 membres&#xa0;: %2.</translation>
    </message>
    <message>
        <source>All models are in one class, so every list is perfect and the scores say nothing.</source>
        <translation>Tous les modèles sont dans une même classe&#xa0;: chaque liste est donc parfaite, et les scores ne signifient rien.</translation>
    </message>
    <message>
        <source>CSV holds one table, here &quot;%1&quot;. Choose another with --tables, or write them all with --output.</source>
        <translation>Un CSV ne contient qu’un tableau, ici «&#xa0;%1&#xa0;». Choisissez-en un autre avec --tables, ou écrivez-les tous avec --output.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>octets</translation>
    </message>
    <message>
        <source>It lies far from its origin, and this format is read in single precision, so detail was lost. OBJ and PLY keep it.</source>
        <translation>Il est loin de son origine, et ce format est lu en simple précision&#xa0;: des détails ont été perdus. OBJ et PLY les conservent.</translation>
    </message>
    <message>
        <source>It is damaged, or of a version that cannot be read: %1</source>
        <translation>Le fichier est endommagé, ou d’une version illisible&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is no glTF component type</source>
        <translation>%1 n’est pas un type de composante glTF</translation>
    </message>
    <message>
        <source>an accessor or a view reaches past the end of its data</source>
        <translation>un accesseur ou une vue dépasse la fin de ses données</translation>
    </message>
    <message>
        <source>It is cut off, or is not glTF: its JSON fails at byte %1 (%2).</source>
        <translation>Le fichier est tronqué, ou n’est pas du glTF&#xa0;: son JSON est incorrect à l’octet %1 (%2).</translation>
    </message>
    <message>
        <source>it refers to entry %1 of “%2”, which does not exist</source>
        <translation>il renvoie à l’entrée %1 de «&#xa0;%2&#xa0;», qui n’existe pas</translation>
    </message>
    <message>
        <source>One of its buffers is cut off: it has %1 of %2 bytes.</source>
        <translation>L’un de ses tampons est tronqué&#xa0;: il a %1 octets sur %2.</translation>
    </message>
    <message>
        <source>its meshopt data cannot be decoded</source>
        <translation>ses données meshopt ne peuvent pas être décodées</translation>
    </message>
    <message>
        <source>It needs the glTF extension %1, which cannot be read.</source>
        <translation>Le fichier exige l’extension glTF %1, qui n’est pas prise en charge.</translation>
    </message>
    <message>
        <source>its Draco data cannot be decoded (%1)</source>
        <translation>ses données Draco ne peuvent pas être décodées (%1)</translation>
    </message>
    <message>
        <source>a list of triangles has %1 corners</source>
        <translation>une liste de triangles a %1 sommets</translation>
    </message>
    <message>
        <source>its %1 values have too few components</source>
        <translation>ses valeurs %1 ont trop peu de composantes</translation>
    </message>
    <message>
        <source>Likeness starts this program itself. To read a mesh, run likeness-cli info.</source>
        <translation>Likeness lance lui-même ce programme. Pour lire un maillage, lancez likeness-cli info.</translation>
    </message>
    <message>
        <source>Its unit of %1 metres makes no sense, and was ignored.</source>
        <translation>Son unité de %1 mètres est aberrante, et a été ignorée.</translation>
    </message>
    <message>
        <source>Part of it is at “%1”, and nothing is fetched from the network. Put that file beside it.</source>
        <translation>Une partie se trouve à l’adresse «&#xa0;%1&#xa0;», et rien n’est téléchargé. Placez ce fichier à côté.</translation>
    </message>
    <message>
        <source>Part of it is in the file “%1”, which is missing.</source>
        <translation>Une partie se trouve dans le fichier «&#xa0;%1&#xa0;», qui est introuvable.</translation>
    </message>
    <message>
        <source>It has no surface but in kinds of object that cannot be read: %1.</source>
        <translation>Le fichier n’a de surface que dans des types d’objets illisibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its scene holds no surface, and its scripts are never run.</source>
        <translation>Sa scène ne contient aucune surface, et ses scripts ne sont jamais exécutés.</translation>
    </message>
    <message>
        <source>Its scene holds no surface.</source>
        <translation>Sa scène ne contient aucune surface.</translation>
    </message>
    <message>
        <source>Kinds of object that cannot be read were left out: %1.</source>
        <translation>Des types d’objets illisibles ont été omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its parts contain themselves, or are nested deeper than the limit of %1.</source>
        <translation>Ses parties se contiennent elles-mêmes, ou leur imbrication dépasse la limite de %1.</translation>
    </message>
    <message>
        <source>Its scene has more instances than the limit of %1.</source>
        <translation>Sa scène dépasse la limite de %1 instances.</translation>
    </message>
    <message>
        <source>It is damaged: %1</source>
        <translation>Le fichier est endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is no valid %2 for a %3</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur valide de %2 pour un élément %3</translation>
    </message>
    <message>
        <source>“%1” is no 3MF unit</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une unité 3MF</translation>
    </message>
    <message>
        <source>its part “%1” is missing</source>
        <translation>sa partie «&#xa0;%1&#xa0;» est introuvable</translation>
    </message>
    <message>
        <source>it uses object %1, which it does not define</source>
        <translation>il utilise l’objet %1 sans le définir</translation>
    </message>
    <message>
        <source>It is not a ZIP archive, as files of its format are.</source>
        <translation>Ce n’est pas une archive ZIP, comme le sont les fichiers de ce format.</translation>
    </message>
    <message>
        <source>The file is cut off or damaged: its archive has no table of contents.</source>
        <translation>Le fichier est tronqué ou endommagé&#xa0;: son archive n’a pas de table des matières.</translation>
    </message>
    <message>
        <source>“%1” is followed by no node</source>
        <translation>«&#xa0;%1&#xa0;» n’est suivi d’aucun nœud</translation>
    </message>
    <message>
        <source>it closes more braces than it opens</source>
        <translation>il ferme plus d’accolades qu’il n’en ouvre</translation>
    </message>
    <message>
        <source>It is not a VRML file: it starts with neither “#VRML V1.0” nor “#VRML V2.0”.</source>
        <translation>Ce n’est pas un fichier VRML&#xa0;: il ne commence ni par «&#xa0;#VRML V1.0&#xa0;» ni par «&#xa0;#VRML V2.0&#xa0;».</translation>
    </message>
    <message>
        <source>Its part “%1” cannot be read. %2</source>
        <translation>Sa partie «&#xa0;%1&#xa0;» est illisible. %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>its VRML cannot be parsed</source>
        <translation>son VRML ne peut pas être analysé</translation>
    </message>
    <message>
        <source>an elevation grid has %1 of %2 heights</source>
        <translation>une grille d’altitudes a %1 hauteurs sur %2</translation>
    </message>
    <message>
        <source>a %1 counts more points than it has</source>
        <translation>un nœud %1 annonce plus de points qu’il n’en a</translation>
    </message>
    <message>
        <source>it uses “%1”, which it has not defined</source>
        <translation>il utilise «&#xa0;%1&#xa0;» sans l’avoir défini</translation>
    </message>
    <message>
        <source>the %1 of a %2 is not a list of numbers</source>
        <translation>le champ %1 d’un nœud %2 n’est pas une liste de nombres</translation>
    </message>
    <message>
        <source>It is XML, but not X3D: its root element is “%1”.</source>
        <translation>C’est du XML, mais pas du X3D&#xa0;: son élément racine est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>line %1 of its XML: %2</source>
        <translation>ligne %1 de son XML&#xa0;: %2</translation>
    </message>
    <message>
        <source>A face&apos;s vertex index is out of range: it is %1.</source>
        <translation>Un indice de sommet d’une face est hors limites&#xa0;: il vaut %1.</translation>
    </message>
    <message>
        <source>--set %1 fills a field of the catalogue. To change how models are measured, use --set &apos;%2&apos;.</source>
        <translation>--set %1 remplit un champ du catalogue. Pour changer la façon dont les modèles sont mesurés, utilisez --set &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Preparing the search</source>
        <translation>Préparation de la recherche</translation>
    </message>
    <message>
        <source>A matrix in this order needs one model for %1, and the collection has %2. Use --ids, which lists the order of its own models.</source>
        <translation>Une matrice dans cet ordre demande un seul modèle pour %1, et la collection en a %2. Utilisez --ids, qui donne l’ordre de ses propres modèles.</translation>
    </message>
    <message>
        <source>The library is kept in the folder, and has moved with it.</source>
        <translation>La bibliothèque est conservée dans le dossier et a été déplacée avec lui.</translation>
    </message>
    <message>
        <source>--json and --format ask for different things. Give only one.</source>
        <translation>--json et --format demandent des choses différentes. N’en donnez qu’un.</translation>
    </message>
    <message>
        <source>Likeness writes no workbooks. Give a name that ends in .csv, which spreadsheets open.</source>
        <translation>Likeness n’écrit pas de classeurs. Donnez un nom qui se termine par .csv, que les tableurs ouvrent.</translation>
    </message>
</context>
<context>
    <name>likeness::ThumbnailGrid</name>
    <message>
        <source>Larger Pictures</source>
        <translation>Images plus grandes</translation>
    </message>
    <message>
        <source>Smaller Pictures</source>
        <translation>Images plus petites</translation>
    </message>
</context>
<context>
    <name>likeness::TiersView</name>
    <message>
        <source>Pick a method to compare with, above.</source>
        <translation>Choisissez ci-dessus une méthode de comparaison.</translation>
    </message>
    <message>
        <source>Drawing the tier image</source>
        <translation>Dessin de l’image des rangs</translation>
    </message>
</context>
<context>
    <name>likeness::TileMatrix</name>
    <message>
        <source>%1 against %2
%3</source>
        <translation>%1 contre %2
%3</translation>
    </message>
    <message>
        <source>Not computed yet</source>
        <translation>Pas encore calculé</translation>
    </message>
</context>
<context>
    <name>likeness::TileView</name>
    <message>
        <source>Each alone, and the two fused</source>
        <translation>Chacune seule, et les deux fusionnées</translation>
    </message>
    <message>
        <source>Over whole lists: Spearman %L1, Kendall %L2, and %3% of the top %4 in common.</source>
        <translation>Sur les listes entières&#xa0;: Spearman %L1, Kendall %L2, et %3&#xa0;% des %4 premiers en commun.</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>Toutes les tuiles</translation>
    </message>
    <message>
        <source>Comparing rankings</source>
        <translation>Comparaison des classements</translation>
    </message>
    <message>
        <source>A query, a model of its class, and that model&apos;s two ranks. Drag over the tile to list a region; double-click a pair to see it in 3-D.</source>
        <translation>Une requête, un modèle de sa classe et les deux rangs de ce modèle. Faites glisser sur la tuile pour lister une zone&#xa0;; double-cliquez sur une paire pour la voir en 3D.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Rank under %1</source>
        <translation>Rang selon %1</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Pairs in the region: %L1</source>
        <translation>Paires dans la zone&#xa0;: %L1</translation>
    </message>
    <message>
        <source>%1 (the first %2)</source>
        <translation>%1 (les %2 premières)</translation>
    </message>
    <message>
        <source>The pairs that they differ on most</source>
        <translation>Les paires sur lesquelles elles divergent le plus</translation>
    </message>
</context>
<context>
    <name>likeness::TopBar</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Précédent</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espaces de travail</translation>
    </message>
</context>
</TS>
