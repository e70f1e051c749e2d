<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BehindTool</name>
    <message>
        <source>Choose from the list  ·  Click to look behind another place  ·  Esc keeps the selection</source>
        <translation>Aus der Liste wählen  ·  Klicken, um hinter eine andere Stelle zu sehen  ·  Esc behält die Auswahl</translation>
    </message>
    <message>
        <source>Behind the Cursor</source>
        <translation>Hinter dem Zeiger</translation>
    </message>
    <message>
        <source>Click on the model to list what lies there.</source>
        <translation>Auf das Modell klicken, um aufzulisten, was dort liegt.</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>Nächstes zuerst</translation>
    </message>
</context>
<context>
    <name>Dimensions</name>
    <message>
        <source>Move Label</source>
        <translation>Beschriftung verschieben</translation>
    </message>
</context>
<context>
    <name>DisplayCommands</name>
    <message>
        <source>Ed&amp;ges</source>
        <translation>&amp;Kanten</translation>
    </message>
    <message>
        <source>E&amp;ffects</source>
        <translation>&amp;Effekte</translation>
    </message>
    <message>
        <source>&amp;Hard Edges</source>
        <translation>&amp;Harte Kanten</translation>
    </message>
    <message>
        <source>&amp;Tangent Edges</source>
        <translation>&amp;Tangentiale Kanten</translation>
    </message>
    <message>
        <source>&amp;Silhouettes</source>
        <translation>&amp;Silhouetten</translation>
    </message>
    <message>
        <source>&amp;Ambient Occlusion</source>
        <translation>&amp;Umgebungsverdeckung</translation>
    </message>
    <message>
        <source>&amp;Shadows</source>
        <translation>S&amp;chatten</translation>
    </message>
    <message>
        <source>&amp;Ground Shadow</source>
        <translation>&amp;Bodenschatten</translation>
    </message>
    <message>
        <source>&amp;Reflecting Floor</source>
        <translation>S&amp;piegelnder Boden</translation>
    </message>
    <message>
        <source>&amp;Depth Cue</source>
        <translation>T&amp;iefennebel</translation>
    </message>
    <message>
        <source>E&amp;nvironment</source>
        <translation>U&amp;mgebung</translation>
    </message>
    <message>
        <source>Show as &amp;Background</source>
        <translation>&amp;Als Hintergrund zeigen</translation>
    </message>
    <message>
        <source>Cannot open %1: it is no PNG or JPEG picture.</source>
        <translation>%1 kann nicht geöffnet werden: Es ist kein PNG- oder JPEG-Bild.</translation>
    </message>
    <message>
        <source>&amp;Studio</source>
        <translation>Stu&amp;dio</translation>
    </message>
    <message>
        <source>From a &amp;Panorama…</source>
        <translation>Aus ei&amp;nem Panorama…</translation>
    </message>
    <message>
        <source>Sh&amp;ading</source>
        <translation>Schattie&amp;rung</translation>
    </message>
    <message>
        <source>&amp;Phong</source>
        <translation>Ph&amp;ong</translation>
    </message>
    <message>
        <source>&amp;Gouraud</source>
        <translation>&amp;Gouraud</translation>
    </message>
    <message>
        <source>&amp;Flat</source>
        <translation>&amp;Flach</translation>
    </message>
    <message>
        <source>&amp;Transparency</source>
        <translation>Transparen&amp;z</translation>
    </message>
    <message>
        <source>&amp;Order-Independent</source>
        <translation>Reihenfo&amp;lgeunabhängig</translation>
    </message>
    <message>
        <source>&amp;Sorted</source>
        <translation>&amp;Sortiert</translation>
    </message>
    <message>
        <source>Screen &amp;Door</source>
        <translation>&amp;Gerastert</translation>
    </message>
    <message>
        <source>&amp;One View</source>
        <translation>&amp;Eine Ansicht</translation>
    </message>
    <message>
        <source>Two &amp;Views</source>
        <translation>Z&amp;wei Ansichten</translation>
    </message>
    <message>
        <source>Fou&amp;r Views</source>
        <translation>&amp;Vier Ansichten</translation>
    </message>
    <message>
        <source>On&amp;ly the Selection in This View</source>
        <translation>&amp;Nur die Auswahl in dieser Ansicht</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ausblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>&amp;Isolieren</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Isolieren</translation>
    </message>
    <message>
        <source>&amp;Ghost the Rest</source>
        <translation>R&amp;est durchscheinend</translation>
    </message>
    <message>
        <source>Ghost the Rest</source>
        <translation>Rest durchscheinend</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>A&amp;lles zeigen</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>&amp;Farbe…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>&amp;Opacity…</source>
        <translation>&amp;Deckkraft…</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Reset A&amp;ppearance</source>
        <translation>A&amp;ussehen zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Appearance</source>
        <translation>Aussehen zurücksetzen</translation>
    </message>
</context>
<context>
    <name>ExplodeTool</name>
    <message>
        <source>Drag the slider  ·  Select a part to give it a direction  ·  Esc keeps the explosion</source>
        <translation>Regler ziehen  ·  Ein Teil wählen, um ihm eine Richtung zu geben  ·  Esc behält die Explosion</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explodieren</translation>
    </message>
    <message>
        <source>The model is all one piece.</source>
        <translation>Das Modell besteht aus einem Stück.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Down to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Tree levels</source>
        <translation>Baumebenen</translation>
    </message>
    <message>
        <source>Trail lines</source>
        <translation>Spurlinien</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Zusammenfügen</translation>
    </message>
    <message>
        <source>Selection goes</source>
        <translation>Richtung der Auswahl</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>Nach außen</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>%1 is the file that this model was opened from. Replace it?</source>
        <translation>Aus %1 wurde dieses Modell geöffnet. Ersetzen?</translation>
    </message>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>%1 and others like it are there already. Replace those of the same name?</source>
        <translation>%1 und ähnliche gibt es schon. Gleichnamige ersetzen?</translation>
    </message>
    <message>
        <source>What is visible</source>
        <translation>Sichtbares</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>As shown</source>
        <translation>Wie angezeigt</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>Grob</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Fein</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>By the part&apos;s size</source>
        <translation>Nach Größe des Teils</translation>
    </message>
    <message>
        <source>E&amp;xport:</source>
        <translation>&amp;Exportieren:</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>E&amp;inheit:</translation>
    </message>
    <message>
        <source>&amp;Mesh:</source>
        <translation>&amp;Netz:</translation>
    </message>
    <message>
        <source>&amp;Greatest gap:</source>
        <translation>&amp;Größte Abweichung:</translation>
    </message>
    <message>
        <source>As t&amp;ext, not binary</source>
        <translation>&amp;Als Text, nicht binär</translation>
    </message>
    <message>
        <source>One file for each &amp;part</source>
        <translation>Eine &amp;Datei je Teil</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Centre</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Planar face</source>
        <translation>Ebene Fläche</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Cylindrical face</source>
        <translation>Zylinderfläche</translation>
    </message>
    <message>
        <source>Conical face</source>
        <translation>Kegelfläche</translation>
    </message>
    <message>
        <source>Included angle</source>
        <translation>Öffnungswinkel</translation>
    </message>
    <message>
        <source>Spherical face</source>
        <translation>Kugelfläche</translation>
    </message>
    <message>
        <source>Toroidal face</source>
        <translation>Torusfläche</translation>
    </message>
    <message>
        <source>Tube radius</source>
        <translation>Rohrradius</translation>
    </message>
    <message>
        <source>Ring radius</source>
        <translation>Ringradius</translation>
    </message>
    <message>
        <source>Straight edge</source>
        <translation>Gerade Kante</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Circular edge</source>
        <translation>Kreiskante</translation>
    </message>
    <message>
        <source>Elliptical edge</source>
        <translation>Elliptische Kante</translation>
    </message>
    <message>
        <source>Major radius</source>
        <translation>Großer Radius</translation>
    </message>
    <message>
        <source>Minor radius</source>
        <translation>Kleiner Radius</translation>
    </message>
    <message>
        <source>Freeform face</source>
        <translation>Freiformfläche</translation>
    </message>
    <message>
        <source>Freeform edge</source>
        <translation>Freiformkante</translation>
    </message>
    <message>
        <source>Mesh face</source>
        <translation>Netzfläche</translation>
    </message>
    <message>
        <source>Mesh edge</source>
        <translation>Netzkante</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Own colour</source>
        <translation>Eigene Farbe</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>%1 axis</source>
        <translation>%1-Achse</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>%1 about %2</source>
        <translation>%1 um %2</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Baugruppe</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>%L1 placed, %L2 distinct</source>
        <translation>%L1 verbaut, %L2 verschiedene</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>Not meshed</source>
        <translation>Nicht vernetzt</translation>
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
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>R %1</source>
        <translation>R %1</translation>
    </message>
    <message>
        <source>≈ %1 × %2 × %3 %4</source>
        <translation>≈ %1 × %2 × %3 %4</translation>
    </message>
    <message>
        <source>PMI</source>
        <translation>PMI</translation>
    </message>
</context>
<context>
    <name>FeatureTool</name>
    <message>
        <source>That has no plane, axis or centre to go by.</source>
        <translation>Das hat keine Ebene, Achse oder Mitte als Bezug.</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>%1 kann nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>Save Picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture…</source>
        <translation>&amp;Bild kopieren…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Review</source>
        <translation>&amp;Prüfung speichern</translation>
    </message>
    <message>
        <source>Save Review &amp;As…</source>
        <translation>P&amp;rüfung speichern unter…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Dimensions as CSV…</source>
        <translation>&amp;Maße als CSV exportieren…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Add to Sce&amp;ne…</source>
        <translation>&amp;Zur Szene hinzufügen…</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding…</source>
        <translation>Mi&amp;t Kodierung neu öffnen…</translation>
    </message>
    <message>
        <source>Reopen with &amp;Unit…</source>
        <translation>Mit Ein&amp;heit neu öffnen…</translation>
    </message>
    <message>
        <source>Nex&amp;t Model in Folder</source>
        <translation>Nä&amp;chstes Modell im Ordner</translation>
    </message>
    <message>
        <source>Prev&amp;ious Model in Folder</source>
        <translation>&amp;Voriges Modell im Ordner</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>Näch&amp;ster Reiter</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>V&amp;origer Reiter</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Been&amp;den</translation>
    </message>
</context>
<context>
    <name>FrameTool</name>
    <message>
        <source>Frame of Reference</source>
        <translation>Bezugssystem</translation>
    </message>
    <message>
        <source>Flip Z</source>
        <translation>Z umkehren</translation>
    </message>
    <message>
        <source>Turn X</source>
        <translation>X drehen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>That runs along Z. Pick something across it.</source>
        <translation>Das verläuft entlang Z. Etwas quer dazu wählen.</translation>
    </message>
    <message>
        <source>Click the corner or the hole that is to be the origin  ·  Esc to finish</source>
        <translation>Ecke oder Bohrung für den Ursprung anklicken  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click a face, an edge or a point for Z, or close the tool to keep the axes</source>
        <translation>Fläche, Kante oder Punkt für Z anklicken, oder das Werkzeug schließen, um die Achsen zu behalten</translation>
    </message>
    <message>
        <source>Click a face, an edge or a point for X, or close the tool to keep it</source>
        <translation>Fläche, Kante oder Punkt für X anklicken, oder das Werkzeug schließen, um X zu behalten</translation>
    </message>
</context>
<context>
    <name>LayersTool</name>
    <message>
        <source>Layers</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Choose how each layer shows  ·  Select parts to put them on a new one  ·  Esc to finish</source>
        <translation>Anzeige je Layer wählen  ·  Teile wählen, um sie auf einen neuen zu legen  ·  Esc beendet</translation>
    </message>
    <message>
        <source>This model has no layers yet.</source>
        <translation>Dieses Modell hat noch keine Layer.</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>%L1 weitere sind nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Layer %1</translation>
    </message>
    <message>
        <source>New from Selection</source>
        <translation>Neu aus Auswahl</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Durchscheinend</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
</context>
<context>
    <name>LensTool</name>
    <message>
        <source>Detail Lens</source>
        <translation>Detaillupe</translation>
    </message>
    <message>
        <source>Click the place to magnify  ·  Esc keeps the lens</source>
        <translation>Stelle zum Vergrößern anklicken  ·  Esc behält die Lupe</translation>
    </message>
    <message>
        <source>Click the place to magnify.</source>
        <translation>Stelle zum Vergrößern anklicken.</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>Vergrößerung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Add Another</source>
        <translation>Weitere</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>LightsTool</name>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Choose a preset, or edit the lights one by one  ·  Esc to finish</source>
        <translation>Vorgabe wählen oder die Lichter einzeln bearbeiten  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>Stirnlampe</translation>
    </message>
    <message>
        <source>Three-Point</source>
        <translation>Dreipunkt</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Strahler</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Umgebungslicht</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>Fernlicht</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punktlicht</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Warm</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Kühl</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Bernstein</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Width of the beam</source>
        <translation>Breite des Strahls</translation>
    </message>
    <message>
        <source>Fading with distance</source>
        <translation>Abnahme mit der Entfernung</translation>
    </message>
    <message>
        <source>Follows the camera</source>
        <translation>Folgt der Kamera</translation>
    </message>
    <message>
        <source>Shine from Here</source>
        <translation>Von hier leuchten</translation>
    </message>
    <message>
        <source>From the left or right</source>
        <translation>Von links oder rechts</translation>
    </message>
    <message>
        <source>From below or above</source>
        <translation>Von unten oder oben</translation>
    </message>
</context>
<context>
    <name>MarkupTool</name>
    <message>
        <source>Drag to draw  ·  It belongs to this view, which is added to the named ones  ·  Esc to finish</source>
        <translation>Zum Zeichnen ziehen  ·  Es gehört zu dieser Ansicht, die zu den benannten kommt  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click the model to fix a note to it, and type  ·  Drag a note to move it  ·  Esc to finish</source>
        <translation>Modell anklicken, um eine Notiz anzuheften, und tippen  ·  Notiz zum Verschieben ziehen  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Freihand</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>Notiz %1</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Clear This View</source>
        <translation>Diese Ansicht leeren</translation>
    </message>
    <message>
        <source>Clear Markup</source>
        <translation>Markierungen löschen</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Ansicht %1</translation>
    </message>
    <message>
        <source>Add Markup</source>
        <translation>Markierung hinzufügen</translation>
    </message>
</context>
<context>
    <name>MateTool</name>
    <message>
        <source>Mate</source>
        <translation>Fügen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>That is on the part that moves. Click another part.</source>
        <translation>Das liegt auf dem bewegten Teil. Ein anderes Teil anklicken.</translation>
    </message>
    <message>
        <source>A flat face mates with a flat face, an axis with an axis, and a point with a point.</source>
        <translation>Eine ebene Fläche passt zu einer ebenen Fläche, eine Achse zu einer Achse und ein Punkt zu einem Punkt.</translation>
    </message>
    <message>
        <source>Click a flat face, a round one or a point on the part that is to move  ·  Esc to finish</source>
        <translation>Ebene oder runde Fläche oder Punkt am zu bewegenden Teil anklicken  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click what it is to meet  ·  Esc to go back</source>
        <translation>Das Gegenstück anklicken  ·  Esc geht zurück</translation>
    </message>
</context>
<context>
    <name>MeasureTool</name>
    <message>
        <source>Click a face, edge or vertex  ·  Double-click a part  ·  Hold Shift to snap to points  ·  Esc to finish</source>
        <translation>Fläche, Kante oder Ecke anklicken  ·  Doppelklick für ein Teil  ·  Umschalt fängt Punkte  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click a second thing for the distance and the angle  ·  Enter to pin  ·  Esc to start again</source>
        <translation>Zweites Element für Abstand und Winkel anklicken  ·  Eingabe heftet an  ·  Esc beginnt neu</translation>
    </message>
    <message>
        <source>Click to start again  ·  Ctrl-click to add more, for a sum or a pitch circle  ·  Enter to pin</source>
        <translation>Klick beginnt neu  ·  Strg-Klick ergänzt, für Summe oder Lochkreis  ·  Eingabe heftet an</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Click one thing for its size, and a second for the distance between them.</source>
        <translation>Ein Element für seine Größe anklicken, ein zweites für den Abstand.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Dezimalstellen</translation>
    </message>
    <message>
        <source>Pin Dimension</source>
        <translation>Maß anheften</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Measured where you have moved it.</source>
        <translation>An der verschobenen Stelle gemessen.</translation>
    </message>
    <message>
        <source>Working out the exact values…</source>
        <translation>Genaue Werte werden berechnet…</translation>
    </message>
    <message>
        <source>Values marked ≈ are not exact, since %1.</source>
        <translation>Mit ≈ markierte Werte sind nicht genau: %1.</translation>
    </message>
    <message>
        <source>Hidden parts count too.</source>
        <translation>Ausgeblendete Teile zählen mit.</translation>
    </message>
    <message>
        <source>It is no closed solid, so it has no volume and no mass.</source>
        <translation>Es ist kein geschlossener Körper und hat daher weder Volumen noch Masse.</translation>
    </message>
    <message>
        <source>Choose a material to get the mass and the inertia.</source>
        <translation>Für Masse und Trägheit einen Werkstoff wählen.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <translation>Edelstahl</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>Gusseisen</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminium</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>Titan</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Messing</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>ABS</source>
        <translation>ABS</translation>
    </message>
    <message>
        <source>PLA</source>
        <translation>PLA</translation>
    </message>
    <message>
        <source>Nylon</source>
        <translation>Nylon</translation>
    </message>
    <message>
        <source>Polycarbonate</source>
        <translation>Polycarbonat</translation>
    </message>
    <message>
        <source>POM</source>
        <translation>POM</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Gummi</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Werkstoff</translation>
    </message>
</context>
<context>
    <name>MouseHabits</name>
    <message>
        <source>Click to select  ·  Drag to orbit  ·  Right-drag to pan  ·  Scroll to zoom  ·  M to measure</source>
        <translation>Klick wählt  ·  Ziehen dreht  ·  Rechts ziehen verschiebt  ·  Rad zoomt  ·  M misst</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Ctrl to pan  ·  with Shift to zoom</source>
        <translation>Mittlere Taste dreht  ·  mit Strg verschieben  ·  mit Umschalt zoomen</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  hold a second button to orbit  ·  tap it to zoom</source>
        <translation>Mittlere Taste verschiebt  ·  zweite Taste halten dreht  ·  antippen zoomt</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Shift or the right button to pan  ·  with Ctrl or the left to zoom</source>
        <translation>Mittlere Taste dreht  ·  mit Umschalt oder rechter Taste verschieben  ·  mit Strg oder linker zoomen</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  with Shift to orbit  ·  Scroll to zoom</source>
        <translation>Mittlere Taste verschiebt  ·  mit Umschalt drehen  ·  Rad zoomt</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  hold a second button to orbit  ·  Scroll to zoom</source>
        <translation>Mittlere Taste verschiebt  ·  zweite Taste halten dreht  ·  Rad zoomt</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Shift to pan  ·  with Ctrl to zoom</source>
        <translation>Mittlere Taste dreht  ·  mit Umschalt verschieben  ·  mit Strg zoomen</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <translation>Touchpad</translation>
    </message>
    <message>
        <source>Drag to orbit  ·  Two fingers to pan  ·  Pinch, or two fingers with Ctrl, to zoom</source>
        <translation>Ziehen dreht  ·  Zwei Finger verschieben  ·  Spreizen oder zwei Finger mit Strg zoomt</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Click a part, or choose an assembly in the tree.</source>
        <translation>Ein Teil anklicken oder eine Baugruppe im Baum wählen.</translation>
    </message>
    <message>
        <source>%L1 parts</source>
        <translation>%L1 Teile</translation>
    </message>
    <message>
        <source>Its origin has moved by %1.</source>
        <translation>Sein Ursprung ist um %1 verschoben.</translation>
    </message>
    <message>
        <source>the axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Entlang %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Um %1</translation>
    </message>
    <message>
        <source>Pick Axis</source>
        <translation>Achse wählen</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Steps when dragging</source>
        <translation>Schritte beim Ziehen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>A point has no direction. Click a pin, a hole, an edge or a face.</source>
        <translation>Ein Punkt hat keine Richtung. Stift, Bohrung, Kante oder Fläche anklicken.</translation>
    </message>
    <message>
        <source>Click the pin, hole or edge to turn about  ·  Esc to go back</source>
        <translation>Stift, Bohrung oder Kante als Drehachse anklicken  ·  Esc geht zurück</translation>
    </message>
    <message>
        <source>Click the part to move  ·  Esc to finish</source>
        <translation>Das zu verschiebende Teil anklicken  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Drag an arrow or a ring, or type an amount  ·  Backspace takes the assembly above  ·  Esc to finish</source>
        <translation>Pfeil oder Ring ziehen oder Wert eingeben  ·  Rücktaste nimmt die Baugruppe darüber  ·  Esc beendet</translation>
    </message>
</context>
<context>
    <name>OpenDialog</name>
    <message>
        <source>Review (%1)</source>
        <translation>Prüfung (%1)</translation>
    </message>
    <message>
        <source>All models (%1)</source>
        <translation>Alle Modelle (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Unit of the file:</source>
        <translation>&amp;Einheit der Datei:</translation>
    </message>
    <message>
        <source>Open them in one &amp;scene</source>
        <translation>&amp;In einer Szene öffnen</translation>
    </message>
    <message>
        <source>As is usual for the format</source>
        <translation>Wie im Format üblich</translation>
    </message>
</context>
<context>
    <name>OptionTexts</name>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Micrometres</source>
        <translation>Mikrometer</translation>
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
        <source>Tenths of an inch</source>
        <translation>Zehntelzoll</translation>
    </message>
    <message>
        <source>Import and Export Options</source>
        <translation>Import- und Exportoptionen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>As is usual for the format</source>
        <translation>Wie im Format üblich</translation>
    </message>
    <message>
        <source>&amp;Unit of files that state none:</source>
        <translation>&amp;Einheit für Dateien ohne Angabe:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>OutlineSelect</name>
    <message>
        <source>Drag to the right for what the box encloses, or to the left for all that it touches</source>
        <translation>Nach rechts ziehen für Umschlossenes, nach links für alles Berührte</translation>
    </message>
    <message>
        <source>Draw around what you want</source>
        <translation>Das Gewünschte umfahren</translation>
    </message>
    <message>
        <source>Draw across what you want</source>
        <translation>Durch das Gewünschte zeichnen</translation>
    </message>
    <message>
        <source>%1  ·  Ctrl adds  ·  Esc to cancel</source>
        <translation>%1  ·  Strg ergänzt  ·  Esc bricht ab</translation>
    </message>
</context>
<context>
    <name>PaperCommands</name>
    <message>
        <source>There is no such layout.</source>
        <translation>Ein solches Layout gibt es nicht.</translation>
    </message>
    <message>
        <source>Export as Drawin&amp;g…</source>
        <translation>&amp;Als Zeichnung exportieren…</translation>
    </message>
    <message>
        <source>Export Outline o&amp;f Face or Section…</source>
        <translation>&amp;Umriss von Fläche oder Schnitt exportieren…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Next Layout</source>
        <translation>Nächstes Layout</translation>
    </message>
</context>
<context>
    <name>PluginList</name>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Schreibt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Plugins are looked for in:
%1</source>
        <translation>Plugins werden gesucht in:
%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Only names %1</source>
        <translation>Erkennt nur %1</translation>
    </message>
    <message>
        <source>Not in use: %1.</source>
        <translation>Nicht in Gebrauch: %1.</translation>
    </message>
</context>
<context>
    <name>PmiTool</name>
    <message>
        <source>Choose an annotation to see its faces, or click a face to see its annotations  ·  Esc to finish</source>
        <translation>Anmerkung wählen für ihre Flächen, oder Fläche anklicken für ihre Anmerkungen  ·  Esc beendet</translation>
    </message>
    <message>
        <source>PMI</source>
        <translation>PMI</translation>
    </message>
    <message>
        <source>This model has no dimensions, tolerances or notes from its author.</source>
        <translation>Dieses Modell enthält keine Maße, Toleranzen oder Notizen seines Autors.</translation>
    </message>
    <message>
        <source>Show the annotations</source>
        <translation>Anmerkungen zeigen</translation>
    </message>
    <message>
        <source>Show PMI</source>
        <translation>PMI zeigen</translation>
    </message>
    <message>
        <source>Hide PMI</source>
        <translation>PMI ausblenden</translation>
    </message>
    <message>
        <source>Values are in millimetres and degrees.</source>
        <translation>Werte in Millimetern und Grad.</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Anmerkungen</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>As is usual for the format</source>
        <translation>Wie im Format üblich</translation>
    </message>
    <message>
        <source>This bears on formats that state no unit, such as STL, OBJ and PLY.</source>
        <translation>Dies betrifft Formate ohne Einheit, etwa STL, OBJ und PLY.</translation>
    </message>
    <message>
        <source>&amp;Unit of the file:</source>
        <translation>&amp;Einheit der Datei:</translation>
    </message>
    <message>
        <source>&amp;Draw:</source>
        <translation>&amp;Zeichnen:</translation>
    </message>
    <message>
        <source>This view</source>
        <translation>Diese Ansicht</translation>
    </message>
    <message>
        <source>Four views with sizes, in first-angle projection</source>
        <translation>Vier bemaßte Ansichten, Projektionsmethode 1</translation>
    </message>
    <message>
        <source>Four views with sizes, in third-angle projection</source>
        <translation>Vier bemaßte Ansichten, Projektionsmethode 3</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papier:</translation>
    </message>
    <message>
        <source>P&amp;ortrait</source>
        <translation>&amp;Hochformat</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>&amp;Maßstab:</translation>
    </message>
    <message>
        <source>Fit the paper</source>
        <translation>Ans Papier anpassen</translation>
    </message>
    <message>
        <source>As the window frames it</source>
        <translation>Wie im Fenster</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>&amp;Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>&amp;Width in pixels:</source>
        <translation>&amp;Breite in Pixeln:</translation>
    </message>
    <message>
        <source>Height:</source>
        <translation>Höhe:</translation>
    </message>
</context>
<context>
    <name>ReportMaker</name>
    <message>
        <source>%1  ·  %2  ·  Page %3 of %4</source>
        <translation>%1  ·  %2  ·  Seite %3 von %4</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1 (moved)</source>
        <translation>%1 (verschoben)</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>ReviewCommands</name>
    <message>
        <source>Compare &amp;with a File…</source>
        <translation>&amp;Mit einer Datei vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Markup</source>
        <translation>M&amp;arkierungen</translation>
    </message>
    <message>
        <source>&amp;PMI</source>
        <translation>&amp;PMI</translation>
    </message>
    <message>
        <source>Export Findings as &amp;CSV…</source>
        <translation>&amp;Befunde als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Report as PDF…</source>
        <translation>B&amp;ericht als PDF exportieren…</translation>
    </message>
</context>
<context>
    <name>SectionTool</name>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Whole section</source>
        <translation>Ganzer Schnitt</translation>
    </message>
    <message>
        <source>Cut area</source>
        <translation>Schnittfläche</translation>
    </message>
    <message>
        <source>No solid is cut</source>
        <translation>Kein Körper wird geschnitten</translation>
    </message>
    <message>
        <source>Hatch the caps</source>
        <translation>Schnittflächen schraffieren</translation>
    </message>
    <message>
        <source>Add Plane</source>
        <translation>Ebene dazu</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Look At</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The three points lie in a line. Pick another.</source>
        <translation>Die drei Punkte liegen auf einer Linie. Einen anderen wählen.</translation>
    </message>
    <message>
        <source>Drag an arrow to size the box, or a ring to turn it  ·  Esc keeps the section</source>
        <translation>Pfeil ziehen ändert die Größe, Ring dreht den Kasten  ·  Esc behält den Schnitt</translation>
    </message>
    <message numerus="yes">
        <source>Click %n more point(s) for the plane  ·  Esc to go back</source>
        <translation>
            <numerusform>Noch %n Punkt für die Ebene anklicken  ·  Esc geht zurück</numerusform>
            <numerusform>Noch %n Punkte für die Ebene anklicken  ·  Esc geht zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag the arrow or a ring  ·  Click a face, a hole or three points to cut there  ·  Esc keeps the section</source>
        <translation>Pfeil oder Ring ziehen  ·  Fläche, Bohrung oder drei Punkte anklicken, um dort zu schneiden  ·  Esc behält den Schnitt</translation>
    </message>
</context>
<context>
    <name>SelectCommands</name>
    <message>
        <source>&amp;Anything</source>
        <translation>&amp;Beliebiges</translation>
    </message>
    <message>
        <source>A&amp;ssemblies</source>
        <translation>B&amp;augruppen</translation>
    </message>
    <message>
        <source>&amp;Parts</source>
        <translation>&amp;Teile</translation>
    </message>
    <message>
        <source>&amp;Faces</source>
        <translation>&amp;Flächen</translation>
    </message>
    <message>
        <source>&amp;Edges</source>
        <translation>&amp;Kanten</translation>
    </message>
    <message>
        <source>&amp;Vertices</source>
        <translation>&amp;Ecken</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>F&amp;ilter</translation>
    </message>
    <message>
        <source>By &amp;Box</source>
        <translation>&amp;Mit Rechteck</translation>
    </message>
    <message>
        <source>By &amp;Lasso</source>
        <translation>Mit &amp;Lasso</translation>
    </message>
    <message>
        <source>By F&amp;ence</source>
        <translation>Mit Li&amp;nie</translation>
    </message>
    <message>
        <source>By &amp;Volume</source>
        <translation>Mit &amp;Volumen</translation>
    </message>
    <message>
        <source>Select Pare&amp;nt</source>
        <translation>Übe&amp;rgeordnetes wählen</translation>
    </message>
    <message>
        <source>Select Be&amp;hind</source>
        <translation>&amp;Dahinter wählen</translation>
    </message>
    <message>
        <source>Select All &amp;Occurrences</source>
        <translation>Alle V&amp;orkommen wählen</translation>
    </message>
    <message>
        <source>Select Same &amp;Colour</source>
        <translation>&amp;Gleiche Farbe wählen</translation>
    </message>
    <message>
        <source>Select All That &amp;Touch</source>
        <translation>Alle&amp;s Berührende wählen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles &amp;wählen</translation>
    </message>
    <message>
        <source>Cancel or &amp;Deselect</source>
        <translation>Abbre&amp;chen oder abwählen</translation>
    </message>
    <message>
        <source>&amp;Find in Model</source>
        <translation>Im Modell s&amp;uchen</translation>
    </message>
</context>
<context>
    <name>SettingsCommands</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>The language changes when Trammel next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Trammel.</translation>
    </message>
    <message>
        <source>Side &amp;Panels</source>
        <translation>S&amp;eitenleisten</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>&amp;Hintergrund</translation>
    </message>
    <message>
        <source>As the &amp;Theme</source>
        <translation>W&amp;ie das Design</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>He&amp;ll</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Sky</source>
        <translation>Hi&amp;mmel</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>&amp;Weiß</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>S&amp;chwarz</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Desi&amp;gn</translation>
    </message>
    <message>
        <source>&amp;Mouse</source>
        <translation>M&amp;aus</translation>
    </message>
    <message>
        <source>&amp;Orbit</source>
        <translation>D&amp;rehen</translation>
    </message>
    <message>
        <source>&amp;Turntable</source>
        <translation>Dreh&amp;teller</translation>
    </message>
    <message>
        <source>&amp;Free</source>
        <translation>&amp;Frei</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>Ei&amp;nheit</translation>
    </message>
    <message>
        <source>&amp;Millimetres</source>
        <translation>&amp;Millimeter</translation>
    </message>
    <message>
        <source>&amp;Centimetres</source>
        <translation>&amp;Zentimeter</translation>
    </message>
    <message>
        <source>M&amp;etres</source>
        <translation>&amp;Meter</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>Z&amp;oll</translation>
    </message>
    <message>
        <source>&amp;Decimals</source>
        <translation>&amp;Dezimalstellen</translation>
    </message>
    <message>
        <source>&amp;Frame Time in Motion</source>
        <translation>&amp;Bildzeit in Bewegung</translation>
    </message>
    <message>
        <source>16 ms, Smoothest</source>
        <translation>16 ms, am flüssigsten</translation>
    </message>
    <message>
        <source>33 ms</source>
        <translation>33 ms</translation>
    </message>
    <message>
        <source>100 ms, Most Detail</source>
        <translation>100 ms, am genauesten</translation>
    </message>
    <message>
        <source>&amp;Video Memory</source>
        <translation>Grafi&amp;kspeicher</translation>
    </message>
    <message>
        <source>256 MB</source>
        <translation>256 MB</translation>
    </message>
    <message>
        <source>1 GB</source>
        <translation>1 GB</translation>
    </message>
    <message>
        <source>4 GB</source>
        <translation>4 GB</translation>
    </message>
    <message>
        <source>Mesh &amp;Quality</source>
        <translation>Netz&amp;qualität</translation>
    </message>
    <message>
        <source>&amp;Coarse</source>
        <translation>&amp;Grob</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fine</source>
        <translation>&amp;Fein</translation>
    </message>
    <message>
        <source>&amp;Import and Export Options…</source>
        <translation>Im&amp;port- und Exportoptionen…</translation>
    </message>
    <message>
        <source>&amp;Plugins…</source>
        <translation>Pl&amp;ugins…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>&amp;Reset Settings…</source>
        <translation>&amp;Einstellungen zurücksetzen…</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;About Trammel</source>
        <translation>Ü&amp;ber Trammel</translation>
    </message>
</context>
<context>
    <name>SheetDrawer</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Scale, but for the isometric</source>
        <translation>Maßstab, außer Isometrie</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>Third angle</source>
        <translation>Methode 3</translation>
    </message>
    <message>
        <source>First angle</source>
        <translation>Methode 1</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>&amp;Reset All</source>
        <translation>&amp;Alle zurücksetzen</translation>
    </message>
    <message>
        <source>New keys:</source>
        <translation>Neue Tasten:</translation>
    </message>
    <message>
        <source>They are taken from “%1”.</source>
        <translation>Sie werden „%1“ entzogen.</translation>
    </message>
</context>
<context>
    <name>Snaps</name>
    <message>
        <source>Vertex</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Schnittpunkt</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>Quadrant</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>On edge</source>
        <translation>Auf Kante</translation>
    </message>
    <message>
        <source>On face</source>
        <translation>Auf Fläche</translation>
    </message>
</context>
<context>
    <name>StagingCommands</name>
    <message>
        <source>Obliq&amp;ue</source>
        <translation>&amp;Schrägbild</translation>
    </message>
    <message>
        <source>Ca&amp;valier</source>
        <translation>&amp;Kavalier</translation>
    </message>
    <message>
        <source>Ca&amp;binet</source>
        <translation>K&amp;abinett</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>A&amp;us</translation>
    </message>
    <message>
        <source>&amp;Anaglyph, Red and Cyan</source>
        <translation>A&amp;naglyphe, Rot und Cyan</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>N&amp;ebeneinander</translation>
    </message>
    <message>
        <source>St&amp;ereo</source>
        <translation>S&amp;tereo</translation>
    </message>
    <message>
        <source>Ray Trace&amp;d</source>
        <translation>&amp;Raytracing</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>&amp;Layer</translation>
    </message>
    <message>
        <source>L&amp;ights</source>
        <translation>L&amp;ichter</translation>
    </message>
    <message>
        <source>Detail &amp;Lens</source>
        <translation>&amp;Detaillupe</translation>
    </message>
    <message>
        <source>&amp;Console</source>
        <translation>K&amp;onsole</translation>
    </message>
    <message>
        <source>&amp;Run Script…</source>
        <translation>Skri&amp;pt ausführen…</translation>
    </message>
    <message>
        <source>&amp;New Empty Scene</source>
        <translation>Neue leere S&amp;zene</translation>
    </message>
</context>
<context>
    <name>StudyTool</name>
    <message>
        <source>Up and Down in the list step through the findings  ·  Esc to see all again</source>
        <translation>Auf und Ab in der Liste gehen durch die Befunde  ·  Esc zeigt wieder alles</translation>
    </message>
    <message>
        <source>Choose a finding to go to it  ·  Enter to add the study to the review  ·  Esc to finish</source>
        <translation>Befund wählen, um hinzugehen  ·  Eingabe behält die Analyse in der Prüfung  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Best Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Align by Features</source>
        <translation>Nach Merkmalen</translation>
    </message>
    <message>
        <source>Working…  %1%</source>
        <translation>In Arbeit…  %1 %</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Take the selection</source>
        <translation>Auswahl übernehmen</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>%L1 chosen</source>
        <translation>%L1 gewählt</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The first file</source>
        <translation>Die erste Datei</translation>
    </message>
    <message>
        <source>All in sight</source>
        <translation>Alles Sichtbare</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>The second file</source>
        <translation>Die zweite Datei</translation>
    </message>
    <message>
        <source>Each other</source>
        <translation>Einander</translation>
    </message>
    <message>
        <source>Colours up to</source>
        <translation>Farben bis</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Indent by assembly</source>
        <translation>Nach Baugruppen einrücken</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Explodieren</translation>
    </message>
    <message>
        <source>Towards me</source>
        <translation>Zu mir</translation>
    </message>
    <message>
        <source>By the selected face</source>
        <translation>Nach gewählter Fläche</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Entformung</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Within the tolerance</source>
        <translation>Innerhalb der Toleranz</translation>
    </message>
    <message>
        <source>Undercut</source>
        <translation>Hinterschnitt</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Es wurde abgebrochen.</translation>
    </message>
    <message>
        <source>  ·  The first %L1 are listed, and the CSV file has all.</source>
        <translation>  ·  Die ersten %L1 sind aufgeführt, die CSV-Datei enthält alle.</translation>
    </message>
    <message>
        <source>Keep Study</source>
        <translation>Analyse behalten</translation>
    </message>
</context>
<context>
    <name>ToolCommands</name>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>&amp;Schnitt</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Explode</source>
        <translation>&amp;Explodieren</translation>
    </message>
    <message>
        <source>M&amp;ate</source>
        <translation>&amp;Fügen</translation>
    </message>
    <message>
        <source>&amp;Frame of Reference</source>
        <translation>&amp;Bezugssystem</translation>
    </message>
    <message>
        <source>Leave &amp;Uncut</source>
        <translation>&amp;Ungeschnitten lassen</translation>
    </message>
    <message>
        <source>Leave Uncut</source>
        <translation>Ungeschnitten lassen</translation>
    </message>
    <message>
        <source>&amp;Remove Section</source>
        <translation>S&amp;chnitt entfernen</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>Schnitt entfernen</translation>
    </message>
    <message>
        <source>Reset All &amp;Positions</source>
        <translation>&amp;Alle Positionen zurücksetzen</translation>
    </message>
    <message>
        <source>Reset All Positions</source>
        <translation>Alle Positionen zurücksetzen</translation>
    </message>
    <message>
        <source>S&amp;nap To</source>
        <translation>Fa&amp;ngen</translation>
    </message>
</context>
<context>
    <name>TreeCommands</name>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Gr&amp;oup</source>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <source>&amp;Move into the Last Selected</source>
        <translation>&amp;In das zuletzt Gewählte verschieben</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Put on &amp;Layer…</source>
        <translation>&amp;Auf Layer legen…</translation>
    </message>
    <message>
        <source>Ta&amp;ke off Layer…</source>
        <translation>&amp;Vom Layer nehmen…</translation>
    </message>
    <message>
        <source>The tree stays as it is: %1.</source>
        <translation>Der Baum bleibt, wie er ist: %1.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>in</source>
        <translation>in</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>lb</source>
        <translation>lb</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message>
        <source>%1 (moved)</source>
        <translation>%1 (verschoben)</translation>
    </message>
    <message>
        <source>Total length</source>
        <translation>Gesamtlänge</translation>
    </message>
    <message>
        <source>Total area</source>
        <translation>Gesamtfläche</translation>
    </message>
    <message>
        <source>Picked pieces</source>
        <translation>Gewählte Stücke</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Major radius</source>
        <translation>Großer Radius</translation>
    </message>
    <message>
        <source>Minor radius</source>
        <translation>Kleiner Radius</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Flächeninhalt</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Centre of gravity</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>Volumenschwerpunkt</translation>
    </message>
    <message>
        <source>Principal inertia</source>
        <translation>Hauptträgheitsmomente</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Hüllquader</translation>
    </message>
    <message>
        <source>Tightest box</source>
        <translation>Kleinster Quader</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>Kleinster Abstand</translation>
    </message>
    <message>
        <source>Along X, Y, Z</source>
        <translation>Entlang X, Y, Z</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Normal distance</source>
        <translation>Normalabstand</translation>
    </message>
    <message>
        <source>Centre distance</source>
        <translation>Mittenabstand</translation>
    </message>
    <message>
        <source>Near sides</source>
        <translation>Nahe Seiten</translation>
    </message>
    <message>
        <source>Far sides</source>
        <translation>Ferne Seiten</translation>
    </message>
    <message>
        <source>Pitch circle</source>
        <translation>Lochkreis</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Straight edge</source>
        <translation>Gerade Kante</translation>
    </message>
    <message>
        <source>Circular edge</source>
        <translation>Kreiskante</translation>
    </message>
    <message>
        <source>Elliptical edge</source>
        <translation>Elliptische Kante</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Planar face</source>
        <translation>Ebene Fläche</translation>
    </message>
    <message>
        <source>Cylindrical face</source>
        <translation>Zylinderfläche</translation>
    </message>
    <message>
        <source>Conical face</source>
        <translation>Kegelfläche</translation>
    </message>
    <message>
        <source>Spherical face</source>
        <translation>Kugelfläche</translation>
    </message>
    <message>
        <source>Toroidal face</source>
        <translation>Torusfläche</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Ganzes</translation>
    </message>
    <message>
        <source>Two picks</source>
        <translation>Zwei Elemente</translation>
    </message>
    <message>
        <source>Three points</source>
        <translation>Drei Punkte</translation>
    </message>
    <message>
        <source>Several picks</source>
        <translation>Mehrere Elemente</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>&amp;Fit All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>A&amp;uswahl einpassen</translation>
    </message>
    <message>
        <source>&amp;Zoom to Box</source>
        <translation>Au&amp;f Rechteck zoomen</translation>
    </message>
    <message>
        <source>Zoom I&amp;n</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>V&amp;erkleinern</translation>
    </message>
    <message>
        <source>&amp;Isometric View</source>
        <translation>&amp;Isometrische Ansicht</translation>
    </message>
    <message>
        <source>F&amp;ront View</source>
        <translation>V&amp;orderansicht</translation>
    </message>
    <message>
        <source>&amp;Back View</source>
        <translation>&amp;Rückansicht</translation>
    </message>
    <message>
        <source>&amp;Left View</source>
        <translation>A&amp;nsicht von links</translation>
    </message>
    <message>
        <source>Ri&amp;ght View</source>
        <translation>An&amp;sicht von rechts</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>&amp;Draufsicht</translation>
    </message>
    <message>
        <source>Botto&amp;m View</source>
        <translation>Un&amp;tersicht</translation>
    </message>
    <message>
        <source>Look S&amp;quare at Face</source>
        <translation>Sen&amp;krecht auf Fläche sehen</translation>
    </message>
    <message>
        <source>Ma&amp;ke Face the Front</source>
        <translation>F&amp;läche zur Vorderseite machen</translation>
    </message>
    <message>
        <source>Roll Left</source>
        <translation>Nach links rollen</translation>
    </message>
    <message>
        <source>Roll Right</source>
        <translation>Nach rechts rollen</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>&amp;Begehen</translation>
    </message>
    <message>
        <source>&amp;Add Named View…</source>
        <translation>Benannte Ansi&amp;cht hinzufügen…</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Ansicht %1</translation>
    </message>
    <message>
        <source>Pla&amp;y Named Views</source>
        <translation>Benannte Ansic&amp;hten abspielen</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>&amp;Perspektive</translation>
    </message>
    <message>
        <source>Z Is Up</source>
        <translation>Z ist oben</translation>
    </message>
    <message>
        <source>Y Is Up</source>
        <translation>Y ist oben</translation>
    </message>
    <message>
        <source>Shaded with &amp;Edges</source>
        <translation>Schattiert &amp;mit Kanten</translation>
    </message>
    <message>
        <source>&amp;Shaded</source>
        <translation>&amp;Schattiert</translation>
    </message>
    <message>
        <source>&amp;Hidden Line</source>
        <translation>&amp;Ohne verdeckte Kanten</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Drahtmodell</translation>
    </message>
    <message>
        <source>&amp;Dashed Hidden Line</source>
        <translation>Verdeckte Kanten &amp;gestrichelt</translation>
    </message>
    <message>
        <source>&amp;X-Ray</source>
        <translation>&amp;Röntgen</translation>
    </message>
</context>
<context>
    <name>ViewCube</name>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
</context>
<context>
    <name>VolumeSelect</name>
    <message>
        <source>Drag the arrows to size the box  ·  Esc keeps the selection</source>
        <translation>Pfeile ziehen, um den Kasten anzupassen  ·  Esc behält die Auswahl</translation>
    </message>
    <message>
        <source>Select by Volume</source>
        <translation>Mit Volumen wählen</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Also what it only touches</source>
        <translation>Auch nur Berührtes</translation>
    </message>
</context>
<context>
    <name>WalkTool</name>
    <message>
        <source>Arrow keys or scroll to walk  ·  with Shift to rise and sink  ·  Drag to look around  ·  Esc to stop</source>
        <translation>Pfeiltasten oder Rad zum Gehen  ·  mit Umschalt auf und ab  ·  Ziehen zum Umsehen  ·  Esc beendet</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Clash and Clearance</source>
        <translation>Kollision und Abstand</translation>
    </message>
    <message>
        <source>Compare Revisions</source>
        <translation>Stände vergleichen</translation>
    </message>
    <message>
        <source>Wall Thickness</source>
        <translation>Wandstärke</translation>
    </message>
    <message>
        <source>Draft and Undercuts</source>
        <translation>Formschrägen und Hinterschnitte</translation>
    </message>
    <message>
        <source>Overhangs</source>
        <translation>Überhänge</translation>
    </message>
    <message>
        <source>Curvature</source>
        <translation>Krümmung</translation>
    </message>
    <message>
        <source>Zebra Stripes</source>
        <translation>Zebrastreifen</translation>
    </message>
    <message>
        <source>Model Health</source>
        <translation>Modellzustand</translation>
    </message>
    <message>
        <source>Parts List</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Hole Table</source>
        <translation>Bohrungstabelle</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Durchdringung</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Spalt</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Berührung</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Too thin</source>
        <translation>Zu dünn</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>Dünnste Wand</translation>
    </message>
    <message>
        <source>Undercut</source>
        <translation>Hinterschnitt</translation>
    </message>
    <message>
        <source>Too little draft</source>
        <translation>Zu wenig Schräge</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>Überhang</translation>
    </message>
    <message>
        <source>Tight radius</source>
        <translation>Enger Radius</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Offene Kanten</translation>
    </message>
    <message>
        <source>Non-manifold edges</source>
        <translation>Nicht-mannigfaltige Kanten</translation>
    </message>
    <message>
        <source>Flipped triangles</source>
        <translation>Umgedrehte Dreiecke</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Baugruppe</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Through hole</source>
        <translation>Durchgangsloch</translation>
    </message>
    <message>
        <source>Blind hole</source>
        <translation>Sackloch</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Flächeninhalt</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>Mindestspalt</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Least wall</source>
        <translation>Mindestwand</translation>
    </message>
    <message>
        <source>Least draft</source>
        <translation>Mindestschräge</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>Größter Winkel</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>Mindestradius</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Entlang %1</translation>
    </message>
    <message>
        <source>A stripe breaks where faces meet at an angle, and bends sharply where their curvature jumps.</source>
        <translation>Ein Streifen reißt ab, wo Flächen im Winkel zusammenstoßen, und knickt, wo ihre Krümmung springt.</translation>
    </message>
    <message>
        <source>Parts in sight: %L1</source>
        <translation>Sichtbare Teile: %L1</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Keine Unterschiede</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>All within the limit</source>
        <translation>Alles innerhalb der Grenze</translation>
    </message>
    <message>
        <source>The same: %L1</source>
        <translation>Gleich: %L1</translation>
    </message>
    <message>
        <source>Lesser ones that are not listed: %L1</source>
        <translation>Geringere, nicht aufgeführt: %L1</translation>
    </message>
    <message>
        <source>   × %L1</source>
        <translation>   × %L1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Open the other revision into this scene, or select the two things to compare.</source>
        <translation>Den anderen Stand in diese Szene öffnen oder die zwei zu vergleichenden Dinge auswählen.</translation>
    </message>
    <message>
        <source>Something that the study is about is no longer in the model.</source>
        <translation>Ein Gegenstand dieser Prüfung ist nicht mehr im Modell.</translation>
    </message>
    <message>
        <source>There are no faces in sight to study.</source>
        <translation>Es sind keine Flächen zum Prüfen sichtbar.</translation>
    </message>
</context>
<context>
    <name>ZoomBox</name>
    <message>
        <source>Drag a box around what you want to see  ·  Esc to cancel</source>
        <translation>Rechteck um das Gewünschte ziehen  ·  Esc bricht ab</translation>
    </message>
</context>
<context>
    <name>trammel::AttributeEditor</name>
    <message>
        <source>Back to the file&apos;s value</source>
        <translation>Zurück zum Wert der Datei</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>All attributes</source>
        <translation>Alle Attribute</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Edge colour</source>
        <translation>Kantenfarbe</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Linienbreite</translation>
    </message>
    <message>
        <source>Ghosted</source>
        <translation>Durchscheinend</translation>
    </message>
    <message>
        <source>Selectable</source>
        <translation>Wählbar</translation>
    </message>
    <message>
        <source>Pick priority</source>
        <translation>Wahlvorrang</translation>
    </message>
    <message>
        <source>Cut by sections</source>
        <translation>Wird geschnitten</translation>
    </message>
    <message>
        <source>Line pattern</source>
        <translation>Linienmuster</translation>
    </message>
    <message>
        <source>… repeats at</source>
        <translation>… Periode</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Zweiseitig</translation>
    </message>
    <message>
        <source>Back colour</source>
        <translation>Rückseitenfarbe</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Beleuchtet</translation>
    </message>
    <message>
        <source>Face pattern</source>
        <translation>Flächenmuster</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Deckt ab</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>Linienfarbe</translation>
    </message>
    <message>
        <source>Marker colour</source>
        <translation>Markerfarbe</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Marker size</source>
        <translation>Markergröße</translation>
    </message>
    <message>
        <source>… in the model</source>
        <translation>… im Modell</translation>
    </message>
    <message>
        <source>Show faces</source>
        <translation>Flächen zeigen</translation>
    </message>
    <message>
        <source>Show edges</source>
        <translation>Kanten zeigen</translation>
    </message>
    <message>
        <source>Show lines</source>
        <translation>Linien zeigen</translation>
    </message>
    <message>
        <source>Show markers</source>
        <translation>Marker zeigen</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>Text zeigen</translation>
    </message>
    <message>
        <source>Pick faces</source>
        <translation>Flächen wählbar</translation>
    </message>
    <message>
        <source>Pick edges</source>
        <translation>Kanten wählbar</translation>
    </message>
    <message>
        <source>Pick lines</source>
        <translation>Linien wählbar</translation>
    </message>
    <message>
        <source>Pick markers</source>
        <translation>Marker wählbar</translation>
    </message>
    <message>
        <source>Pick text</source>
        <translation>Text wählbar</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Hervorhebung</translation>
    </message>
    <message>
        <source>Cap colour</source>
        <translation>Schnittfarbe</translation>
    </message>
    <message>
        <source>Cap pattern</source>
        <translation>Schnittmuster</translation>
    </message>
    <message>
        <source>Cut line colour</source>
        <translation>Schnittlinienfarbe</translation>
    </message>
    <message>
        <source>Cut line width</source>
        <translation>Schnittlinienbreite</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Vorrang</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Im Vordergrund</translation>
    </message>
    <message>
        <source>Faces the screen</source>
        <translation>Zum Bildschirm gewandt</translation>
    </message>
    <message>
        <source>Fixed size</source>
        <translation>Feste Größe</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Isolines</source>
        <translation>Isolinien</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>geerbt</translation>
    </message>
    <message>
        <source>style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>local</source>
        <translation>lokal</translation>
    </message>
    <message>
        <source>occurrence</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>Set on “%1”</source>
        <translation>Gesetzt an „%1“</translation>
    </message>
</context>
<context>
    <name>trammel::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>All Messages</source>
        <translation>Alle Meldungen</translation>
    </message>
    <message>
        <source>Show All %L1</source>
        <translation>Alle %L1 zeigen</translation>
    </message>
</context>
<context>
    <name>trammel::CommandActions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfung</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>Da&amp;rstellung</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>&amp;Skripte</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.JPG *.PNG)</source>
        <translation>Bilder (*.jpg *.jpeg *.png *.JPG *.PNG)</translation>
    </message>
    <message>
        <source>Scripts (*.js)</source>
        <translation>Skripte (*.js)</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Percent:</source>
        <translation>Prozent:</translation>
    </message>
    <message>
        <source>WINDOWS-1252 (Western European)</source>
        <translation>WINDOWS-1252 (Westeuropäisch)</translation>
    </message>
    <message>
        <source>WINDOWS-1250 (Central European)</source>
        <translation>WINDOWS-1250 (Mitteleuropäisch)</translation>
    </message>
    <message>
        <source>WINDOWS-1251 (Cyrillic)</source>
        <translation>WINDOWS-1251 (Kyrillisch)</translation>
    </message>
    <message>
        <source>GB18030 (Simplified Chinese)</source>
        <translation>GB18030 (Chinesisch, vereinfacht)</translation>
    </message>
    <message>
        <source>BIG5 (Traditional Chinese)</source>
        <translation>BIG5 (Chinesisch, traditionell)</translation>
    </message>
    <message>
        <source>CP932 (Japanese)</source>
        <translation>CP932 (Japanisch)</translation>
    </message>
    <message>
        <source>CP949 (Korean)</source>
        <translation>CP949 (Koreanisch)</translation>
    </message>
    <message>
        <source>The names in this file are written in:</source>
        <translation>Die Namen in dieser Datei sind kodiert in:</translation>
    </message>
</context>
<context>
    <name>trammel::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>trammel::Console</name>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Output of scripts</source>
        <translation>Ausgabe der Skripte</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>JavaScript, such as trammel.findAll(&quot;**/*bolt*&quot;).length</source>
        <translation>JavaScript, etwa trammel.findAll(&quot;**/*bolt*&quot;).length</translation>
    </message>
    <message>
        <source>A script is running.</source>
        <translation>Ein Skript läuft.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
</context>
<context>
    <name>trammel::Document</name>
    <message>
        <source>Make Front</source>
        <translation>Zur Vorderseite machen</translation>
    </message>
    <message>
        <source>Add View</source>
        <translation>Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>Reset Position</source>
        <translation>Position zurücksetzen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Move in Tree</source>
        <translation>Im Baum verschieben</translation>
    </message>
</context>
<context>
    <name>trammel::DocumentTab</name>
    <message>
        <source>This work was not saved when Trammel last stopped. Save it to keep it.</source>
        <translation>Diese Arbeit war nicht gespeichert, als Trammel zuletzt endete. Zum Behalten speichern.</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>Kodierung wählen…</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Layouts</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
</context>
<context>
    <name>trammel::ExportJob</name>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Exported %1 files to %2.</source>
        <translation>%1 Dateien wurden nach %2 exportiert.</translation>
    </message>
</context>
<context>
    <name>trammel::Inquiry</name>
    <message>
        <source>Best Fit</source>
        <translation>Einpassen</translation>
    </message>
</context>
<context>
    <name>trammel::Inspector</name>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Select something to inspect it.</source>
        <translation>Etwas wählen, um es zu untersuchen.</translation>
    </message>
    <message>
        <source>The last of %L1 selected. Edits apply to all.</source>
        <translation>Das letzte von %L1 gewählten. Änderungen gelten für alle.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>trammel::MainWindow</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>Einstellungen zurücksetzen</translation>
    </message>
    <message>
        <source>Reset all settings, shortcuts and the layout of the window?</source>
        <translation>Alle Einstellungen, Tastenkürzel und die Fensteraufteilung zurücksetzen?</translation>
    </message>
    <message>
        <source>%1 (saving)</source>
        <translation>%1 (wird gespeichert)</translation>
    </message>
    <message>
        <source>%1 •</source>
        <translation>%1 •</translation>
    </message>
    <message>
        <source>%1 — Trammel</source>
        <translation>%1 — Trammel</translation>
    </message>
    <message>
        <source>Trammel</source>
        <translation>Trammel</translation>
    </message>
    <message>
        <source>Assemblies only</source>
        <translation>Nur Baugruppen</translation>
    </message>
    <message>
        <source>Parts only</source>
        <translation>Nur Teile</translation>
    </message>
    <message>
        <source>Faces only</source>
        <translation>Nur Flächen</translation>
    </message>
    <message>
        <source>Edges only</source>
        <translation>Nur Kanten</translation>
    </message>
    <message>
        <source>Vertices only</source>
        <translation>Nur Ecken</translation>
    </message>
    <message>
        <source>%1 (Alt+0 for anything)  ·  %2</source>
        <translation>%1 (Alt+0 für Beliebiges)  ·  %2</translation>
    </message>
    <message>
        <source>The model has changed on disk. Reloading it drops your dimensions, views and moves.</source>
        <translation>Das Modell wurde auf dem Datenträger geändert. Neu laden verwirft Ihre Maße, Ansichten und Verschiebungen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The model has changed on disk, and is shown as it was. %1</source>
        <translation>Das Modell wurde auf dem Datenträger geändert und wird im alten Stand gezeigt. %1</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and was reloaded.</source>
        <translation>%1 wurde auf dem Datenträger geändert und neu geladen.</translation>
    </message>
    <message>
        <source>Model %1 of %2 in this folder</source>
        <translation>Modell %1 von %2 in diesem Ordner</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>%1 is still being exported. Stop that?</source>
        <translation>%1 wird noch exportiert. Abbrechen?</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save your review of %1?</source>
        <translation>Ihre Prüfung von %1 speichern?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Cannot make the picture: %1.</source>
        <translation>Das Bild kann nicht erzeugt werden: %1.</translation>
    </message>
    <message>
        <source>The mesh quality holds for models opened from now on. F5 reloads this one.</source>
        <translation>Die Netzqualität gilt für künftig geöffnete Modelle. F5 lädt dieses neu.</translation>
    </message>
    <message>
        <source>About Trammel</source>
        <translation>Über Trammel</translation>
    </message>
    <message>
        <source>Trammel %1, a CAD viewer under the MIT licence.
It builds on Qt, Open CASCADE Technology, assimp and FreeType.</source>
        <translation>Trammel %1, ein CAD-Betrachter unter der MIT-Lizenz.
Er baut auf Qt, Open CASCADE Technology, assimp und FreeType auf.</translation>
    </message>
</context>
<context>
    <name>trammel::ProcessStack</name>
    <message>
        <source>Click to select  ·  Drag to pan  ·  Scroll to zoom  ·  M to measure</source>
        <translation>Klick wählt  ·  Ziehen verschiebt  ·  Rad zoomt  ·  M misst</translation>
    </message>
</context>
<context>
    <name>trammel::Reading</name>
    <message>
        <source>One pick is on the paper and another in the model, so they have no common scale.</source>
        <translation>Ein Element liegt auf dem Papier, ein anderes im Modell; sie haben keinen gemeinsamen Maßstab.</translation>
    </message>
</context>
<context>
    <name>trammel::ReviewPanel</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Play the views</source>
        <translation>Ansichten abspielen</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Export the report as PDF</source>
        <translation>Bericht als PDF exportieren</translation>
    </message>
    <message>
        <source>Rename View</source>
        <translation>Ansicht umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Update from the Present View</source>
        <translation>Aus aktueller Ansicht aktualisieren</translation>
    </message>
    <message>
        <source>Update View</source>
        <translation>Ansicht aktualisieren</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Reorder Views</source>
        <translation>Ansichten umordnen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete View</source>
        <translation>Ansicht löschen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Delete Dimension</source>
        <translation>Maß löschen</translation>
    </message>
    <message>
        <source>Delete Finding</source>
        <translation>Befund löschen</translation>
    </message>
</context>
<context>
    <name>trammel::Saver</name>
    <message>
        <source>Cannot keep a copy of your unsaved work: %1.</source>
        <translation>Von der ungespeicherten Arbeit kann keine Kopie angelegt werden: %1.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>%1 kann nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>The review is saved, but without %1: %2. Some of its measurements will be approximate.</source>
        <translation>Die Prüfung ist gespeichert, aber ohne %1: %2. Einige Messungen werden ungefähr sein.</translation>
    </message>
</context>
<context>
    <name>trammel::ScriptHost</name>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
</context>
<context>
    <name>trammel::SourceWatcher</name>
    <message>
        <source>Keep the View</source>
        <translation>Ansicht beibehalten</translation>
    </message>
</context>
<context>
    <name>trammel::StartPage</name>
    <message>
        <source>Open a Model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Drop a model here</source>
        <translation>Modell hier ablegen</translation>
    </message>
    <message>
        <source>Trammel</source>
        <translation>Trammel</translation>
    </message>
    <message>
        <source>Open a CAD model at once, and look inside it.</source>
        <translation>Ein CAD-Modell sofort öffnen und hineinsehen.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source> %1   —   %2</source>
        <translation> %1   —   %2</translation>
    </message>
</context>
<context>
    <name>trammel::ToolPanel</name>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>trammel::Tour</name>
    <message>
        <source>Show View</source>
        <translation>Ansicht zeigen</translation>
    </message>
</context>
<context>
    <name>trammel::TraceJob</name>
    <message>
        <source>The view cannot be ray-traced: %1.</source>
        <translation>Raytracing der Ansicht ist nicht möglich: %1.</translation>
    </message>
</context>
<context>
    <name>trammel::TreeModel</name>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The tree stays as it is: %1.</source>
        <translation>Der Baum bleibt, wie er ist: %1.</translation>
    </message>
</context>
<context>
    <name>trammel::TreePanel</name>
    <message>
        <source>Search the model</source>
        <translation>Im Modell suchen</translation>
    </message>
    <message>
        <source>Model tree</source>
        <translation>Modellbaum</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>%L1 found  ·  Enter selects them</source>
        <translation>%L1 gefunden  ·  Eingabe wählt sie</translation>
    </message>
</context>
<context>
    <name>trammel::View</name>
    <message>
        <source>Up Axis</source>
        <translation>Hochachse</translation>
    </message>
</context>
<context>
    <name>trammel::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>The model cannot be drawn: %1. Update the graphics driver, or start Trammel with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Das Modell kann nicht gezeichnet werden: %1. Grafiktreiber aktualisieren oder Trammel mit LIBGL_ALWAYS_SOFTWARE=1 starten.</translation>
    </message>
    <message>
        <source>Ray-tracing the picture…</source>
        <translation>Raytracing des Bildes…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this system offers none</source>
        <translation>OpenGL 3.3 wird benötigt, dieses System bietet es nicht</translation>
    </message>
</context>
</TS>
