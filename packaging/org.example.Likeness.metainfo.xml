<?xml version="1.0" encoding="UTF-8"?>
<!-- The format insists on a domain and a home page. The project has neither, so these are reserved examples.
     The French and German are machine-translated. -->
<component type="desktop-application">
  <id>org.example.Likeness</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Likeness</name>
  <summary>Find the 3-D scans that look alike</summary>
  <summary xml:lang="de">3D-Scans finden, die einander ähneln</summary>
  <summary xml:lang="fr">Trouver les numérisations 3D qui se ressemblent</summary>
  <description>
    <p>
      Likeness finds the objects in a folder of 3-D scans that look alike. A curator picks a vase, or draws one, and
      sees its relatives. A researcher compares shape descriptors and distance measures, and sees which classes fail
      and why. Matching is of whole objects, and ignores colour and size.
    </p>
    <p xml:lang="de">
      Likeness findet in einem Ordner mit 3D-Scans die Objekte, die einander ähneln. Wer eine Sammlung betreut, wählt
      oder zeichnet eine Vase und sieht ihre Verwandten. Wer forscht, vergleicht Formdeskriptoren und Distanzmaße und
      sieht, welche Klassen scheitern und warum. Verglichen werden ganze Objekte, ohne Rücksicht auf Farbe und Größe.
    </p>
    <p xml:lang="fr">
      Likeness trouve, dans un dossier de numérisations 3D, les objets qui se ressemblent. Le conservateur choisit un
      vase, ou le dessine, et voit ceux qui s’en approchent. Le chercheur compare des descripteurs de forme et des
      mesures de distance, et voit quelles classes échouent et pourquoi. La comparaison porte sur des objets entiers,
      sans tenir compte de la couleur ni de la taille.
    </p>
  </description>
  <url type="homepage">https://example.org/</url>
  <launchable type="desktop-id">likeness.desktop</launchable>
  <provides>
    <binary>likeness</binary>
    <binary>likeness-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
