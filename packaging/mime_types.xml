<?xml version="1.0" encoding="UTF-8"?>
<!-- The mesh formats that Debian 12's shared-mime-info does not know. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="model/x-ply">
    <comment>PLY model</comment>
    <comment xml:lang="de">PLY-Modell</comment>
    <comment xml:lang="fr">Modèle PLY</comment>
    <glob pattern="*.ply"/>
  </mime-type>
  <mime-type type="model/x-off">
    <comment>OFF model</comment>
    <comment xml:lang="de">OFF-Modell</comment>
    <comment xml:lang="fr">Modèle OFF</comment>
    <glob pattern="*.off"/>
  </mime-type>
  <mime-type type="model/x-fbx">
    <comment>FBX model</comment>
    <comment xml:lang="de">FBX-Modell</comment>
    <comment xml:lang="fr">Modèle FBX</comment>
    <glob pattern="*.fbx"/>
  </mime-type>
  <mime-type type="model/x3d+xml">
    <comment>X3D model</comment>
    <comment xml:lang="de">X3D-Modell</comment>
    <comment xml:lang="fr">Modèle X3D</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.x3d"/>
  </mime-type>
  <mime-type type="model/vnd.collada+xml">
    <comment>COLLADA model</comment>
    <comment xml:lang="de">COLLADA-Modell</comment>
    <comment xml:lang="fr">Modèle COLLADA</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.dae"/>
  </mime-type>
</mime-info>
