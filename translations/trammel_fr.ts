<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>BehindTool</name>
    <message>
        <source>Choose from the list  ·  Click to look behind another place  ·  Esc keeps the selection</source>
        <translation>Choisissez dans la liste  ·  Cliquez pour regarder ailleurs  ·  Échap garde la sélection</translation>
    </message>
    <message>
        <source>Behind the Cursor</source>
        <translation>Derrière le curseur</translation>
    </message>
    <message>
        <source>Click on the model to list what lies there.</source>
        <translation>Cliquez sur le modèle pour lister ce qui s’y trouve.</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>Le plus proche d’abord</translation>
    </message>
</context>
<context>
    <name>Dimensions</name>
    <message>
        <source>Move Label</source>
        <translation>Déplacer l’étiquette</translation>
    </message>
</context>
<context>
    <name>DisplayCommands</name>
    <message>
        <source>Ed&amp;ges</source>
        <translation>&amp;Arêtes</translation>
    </message>
    <message>
        <source>E&amp;ffects</source>
        <translation>&amp;Effets</translation>
    </message>
    <message>
        <source>&amp;Hard Edges</source>
        <translation>A&amp;rêtes vives</translation>
    </message>
    <message>
        <source>&amp;Tangent Edges</source>
        <translation>Arê&amp;tes tangentes</translation>
    </message>
    <message>
        <source>&amp;Silhouettes</source>
        <translation>&amp;Silhouettes</translation>
    </message>
    <message>
        <source>&amp;Ambient Occlusion</source>
        <translation>&amp;Occlusion ambiante</translation>
    </message>
    <message>
        <source>&amp;Shadows</source>
        <translation>O&amp;mbres</translation>
    </message>
    <message>
        <source>&amp;Ground Shadow</source>
        <translation>Om&amp;bre au sol</translation>
    </message>
    <message>
        <source>&amp;Reflecting Floor</source>
        <translation>So&amp;l réfléchissant</translation>
    </message>
    <message>
        <source>&amp;Depth Cue</source>
        <translation>Br&amp;ume de profondeur</translation>
    </message>
    <message>
        <source>E&amp;nvironment</source>
        <translation>E&amp;nvironnement</translation>
    </message>
    <message>
        <source>Show as &amp;Background</source>
        <translation>A&amp;fficher en arrière-plan</translation>
    </message>
    <message>
        <source>Cannot open %1: it is no PNG or JPEG picture.</source>
        <translation>Impossible d’ouvrir %1 : ce n’est pas une image PNG ou JPEG.</translation>
    </message>
    <message>
        <source>&amp;Studio</source>
        <translation>Stu&amp;dio</translation>
    </message>
    <message>
        <source>From a &amp;Panorama…</source>
        <translation>D’a&amp;près un panorama…</translation>
    </message>
    <message>
        <source>Sh&amp;ading</source>
        <translation>Ombra&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Phong</source>
        <translation>P&amp;hong</translation>
    </message>
    <message>
        <source>&amp;Gouraud</source>
        <translation>&amp;Gouraud</translation>
    </message>
    <message>
        <source>&amp;Flat</source>
        <translation>&amp;Plat</translation>
    </message>
    <message>
        <source>&amp;Transparency</source>
        <translation>Transparen&amp;ce</translation>
    </message>
    <message>
        <source>&amp;Order-Independent</source>
        <translation>&amp;Indépendante de l’ordre</translation>
    </message>
    <message>
        <source>&amp;Sorted</source>
        <translation>&amp;Triée</translation>
    </message>
    <message>
        <source>Screen &amp;Door</source>
        <translation>&amp;Tramée</translation>
    </message>
    <message>
        <source>&amp;One View</source>
        <translation>Une &amp;vue</translation>
    </message>
    <message>
        <source>Two &amp;Views</source>
        <translation>Deu&amp;x vues</translation>
    </message>
    <message>
        <source>Fou&amp;r Views</source>
        <translation>&amp;Quatre vues</translation>
    </message>
    <message>
        <source>On&amp;ly the Selection in This View</source>
        <translation>&amp;Seulement la sélection dans cette vue</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Masquer</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>&amp;Isoler</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Isoler</translation>
    </message>
    <message>
        <source>&amp;Ghost the Rest</source>
        <translation>&amp;Estomper le reste</translation>
    </message>
    <message>
        <source>Ghost the Rest</source>
        <translation>Estomper le reste</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Tout afficher</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>&amp;Couleur…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>&amp;Opacity…</source>
        <translation>&amp;Opacité…</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Reset A&amp;ppearance</source>
        <translation>Réta&amp;blir l’apparence</translation>
    </message>
    <message>
        <source>Reset Appearance</source>
        <translation>Rétablir l’apparence</translation>
    </message>
</context>
<context>
    <name>ExplodeTool</name>
    <message>
        <source>Drag the slider  ·  Select a part to give it a direction  ·  Esc keeps the explosion</source>
        <translation>Faites glisser le curseur  ·  Sélectionnez une pièce pour l’orienter  ·  Échap garde l’éclaté</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Éclater</translation>
    </message>
    <message>
        <source>The model is all one piece.</source>
        <translation>Le modèle est d’un seul tenant.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Down to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Ampleur</translation>
    </message>
    <message>
        <source>Tree levels</source>
        <translation>Niveaux de l’arbre</translation>
    </message>
    <message>
        <source>Trail lines</source>
        <translation>Lignes d’éclatement</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Rassembler</translation>
    </message>
    <message>
        <source>Selection goes</source>
        <translation>Sens de la sélection</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>Vers l’extérieur</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>%1 is the file that this model was opened from. Replace it?</source>
        <translation>%1 est le fichier d’origine de ce modèle. Le remplacer ?</translation>
    </message>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer ?</translation>
    </message>
    <message>
        <source>%1 and others like it are there already. Replace those of the same name?</source>
        <translation>%1 et d’autres existent déjà. Remplacer ceux du même nom ?</translation>
    </message>
    <message>
        <source>What is visible</source>
        <translation>Ce qui est visible</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>As shown</source>
        <translation>Tel qu’affiché</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>Grossier</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>By the part&apos;s size</source>
        <translation>Selon la taille de la pièce</translation>
    </message>
    <message>
        <source>E&amp;xport:</source>
        <translation>&amp;Exporter :</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>&amp;Unité :</translation>
    </message>
    <message>
        <source>&amp;Mesh:</source>
        <translation>&amp;Maillage :</translation>
    </message>
    <message>
        <source>&amp;Greatest gap:</source>
        <translation>É&amp;cart maximal :</translation>
    </message>
    <message>
        <source>As t&amp;ext, not binary</source>
        <translation>E&amp;n texte, non en binaire</translation>
    </message>
    <message>
        <source>One file for each &amp;part</source>
        <translation>Un &amp;fichier par pièce</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diamètre</translation>
    </message>
    <message>
        <source>Planar face</source>
        <translation>Face plane</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Cylindrical face</source>
        <translation>Face cylindrique</translation>
    </message>
    <message>
        <source>Conical face</source>
        <translation>Face conique</translation>
    </message>
    <message>
        <source>Included angle</source>
        <translation>Angle au sommet</translation>
    </message>
    <message>
        <source>Spherical face</source>
        <translation>Face sphérique</translation>
    </message>
    <message>
        <source>Toroidal face</source>
        <translation>Face torique</translation>
    </message>
    <message>
        <source>Tube radius</source>
        <translation>Rayon du tube</translation>
    </message>
    <message>
        <source>Ring radius</source>
        <translation>Rayon de l’anneau</translation>
    </message>
    <message>
        <source>Straight edge</source>
        <translation>Arête droite</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Circular edge</source>
        <translation>Arête circulaire</translation>
    </message>
    <message>
        <source>Elliptical edge</source>
        <translation>Arête elliptique</translation>
    </message>
    <message>
        <source>Major radius</source>
        <translation>Grand rayon</translation>
    </message>
    <message>
        <source>Minor radius</source>
        <translation>Petit rayon</translation>
    </message>
    <message>
        <source>Freeform face</source>
        <translation>Face de forme libre</translation>
    </message>
    <message>
        <source>Freeform edge</source>
        <translation>Arête de forme libre</translation>
    </message>
    <message>
        <source>Mesh face</source>
        <translation>Face de maillage</translation>
    </message>
    <message>
        <source>Mesh edge</source>
        <translation>Arête de maillage</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Own colour</source>
        <translation>Couleur propre</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>%1 axis</source>
        <translation>Axe %1</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Symétrisé</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>%1 about %2</source>
        <translation>%1 autour de %2</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Textes</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assemblage</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Déplacé</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>%L1 placed, %L2 distinct</source>
        <translation>%L1 placées, %L2 distinctes</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Faces</translation>
    </message>
    <message>
        <source>Not meshed</source>
        <translation>Non maillées</translation>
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
        <source>Properties</source>
        <translation>Propriétés</translation>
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
        <translation>Cela n’offre ni plan, ni axe, ni centre.</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>Impossible d’enregistrer %1 : %2.</translation>
    </message>
    <message>
        <source>Save Picture…</source>
        <translation>Enregistrer l’image…</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture…</source>
        <translation>&amp;Copier l’image…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Review</source>
        <translation>&amp;Enregistrer la revue</translation>
    </message>
    <message>
        <source>Save Review &amp;As…</source>
        <translation>E&amp;nregistrer la revue sous…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Export &amp;Dimensions as CSV…</source>
        <translation>Ex&amp;porter les cotes en CSV…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Add to Sce&amp;ne…</source>
        <translation>&amp;Ajouter à la scène…</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>O&amp;uvrir l’exemple</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding…</source>
        <translation>Rou&amp;vrir avec un encodage…</translation>
    </message>
    <message>
        <source>Reopen with &amp;Unit…</source>
        <translation>Rouvr&amp;ir avec une unité…</translation>
    </message>
    <message>
        <source>Nex&amp;t Model in Folder</source>
        <translation>&amp;Modèle suivant du dossier</translation>
    </message>
    <message>
        <source>Prev&amp;ious Model in Folder</source>
        <translation>Mo&amp;dèle précédent du dossier</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>On&amp;glet suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>Ong&amp;let précédent</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
</context>
<context>
    <name>FrameTool</name>
    <message>
        <source>Frame of Reference</source>
        <translation>Repère</translation>
    </message>
    <message>
        <source>Flip Z</source>
        <translation>Inverser Z</translation>
    </message>
    <message>
        <source>Turn X</source>
        <translation>Tourner X</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>That runs along Z. Pick something across it.</source>
        <translation>Cela suit Z. Choisissez un élément transversal.</translation>
    </message>
    <message>
        <source>Click the corner or the hole that is to be the origin  ·  Esc to finish</source>
        <translation>Cliquez sur le coin ou le trou qui sera l’origine  ·  Échap pour finir</translation>
    </message>
    <message>
        <source>Click a face, an edge or a point for Z, or close the tool to keep the axes</source>
        <translation>Cliquez sur une face, une arête ou un point pour Z, ou fermez l’outil pour garder les axes</translation>
    </message>
    <message>
        <source>Click a face, an edge or a point for X, or close the tool to keep it</source>
        <translation>Cliquez sur une face, une arête ou un point pour X, ou fermez l’outil pour le garder</translation>
    </message>
</context>
<context>
    <name>LayersTool</name>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Choose how each layer shows  ·  Select parts to put them on a new one  ·  Esc to finish</source>
        <translation>Choisissez l’affichage de chaque calque  ·  Sélectionnez des pièces pour en créer un  ·  Échap pour finir</translation>
    </message>
    <message>
        <source>This model has no layers yet.</source>
        <translation>Ce modèle n’a pas encore de calque.</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>%L1 autres ne sont pas listés.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Calque %1</translation>
    </message>
    <message>
        <source>New from Selection</source>
        <translation>Nouveau d’après la sélection</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Translucide</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
</context>
<context>
    <name>LensTool</name>
    <message>
        <source>Detail Lens</source>
        <translation>Loupe de détail</translation>
    </message>
    <message>
        <source>Click the place to magnify  ·  Esc keeps the lens</source>
        <translation>Cliquez sur l’endroit à agrandir  ·  Échap garde la loupe</translation>
    </message>
    <message>
        <source>Click the place to magnify.</source>
        <translation>Cliquez sur l’endroit à agrandir.</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>Grossissement</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Add Another</source>
        <translation>Une autre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>LightsTool</name>
    <message>
        <source>Lights</source>
        <translation>Lumières</translation>
    </message>
    <message>
        <source>Choose a preset, or edit the lights one by one  ·  Esc to finish</source>
        <translation>Choisissez un préréglage, ou modifiez chaque lumière  ·  Échap pour finir</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>Frontale</translation>
    </message>
    <message>
        <source>Three-Point</source>
        <translation>Trois points</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiante</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>Directionnelle</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Ponctuelle</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lumière</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Chaud</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Froid</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ambre</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>Width of the beam</source>
        <translation>Largeur du faisceau</translation>
    </message>
    <message>
        <source>Fading with distance</source>
        <translation>Atténuation avec la distance</translation>
    </message>
    <message>
        <source>Follows the camera</source>
        <translation>Suit la caméra</translation>
    </message>
    <message>
        <source>Shine from Here</source>
        <translation>Éclairer d’ici</translation>
    </message>
    <message>
        <source>From the left or right</source>
        <translation>De gauche ou de droite</translation>
    </message>
    <message>
        <source>From below or above</source>
        <translation>D’en bas ou d’en haut</translation>
    </message>
</context>
<context>
    <name>MarkupTool</name>
    <message>
        <source>Drag to draw  ·  It belongs to this view, which is added to the named ones  ·  Esc to finish</source>
        <translation>Faites glisser pour dessiner  ·  Le tracé appartient à cette vue, ajoutée aux vues nommées  ·  Échap pour finir</translation>
    </message>
    <message>
        <source>Click the model to fix a note to it, and type  ·  Drag a note to move it  ·  Esc to finish</source>
        <translation>Cliquez sur le modèle pour y fixer une note, puis tapez  ·  Faites glisser une note pour la déplacer  ·  Échap pour finir</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Annoter</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuage</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Main levée</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>Note %1</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>Modifier la note</translation>
    </message>
    <message>
        <source>Clear This View</source>
        <translation>Effacer cette vue</translation>
    </message>
    <message>
        <source>Clear Markup</source>
        <translation>Effacer les tracés</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>Ajouter une note</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Vue %1</translation>
    </message>
    <message>
        <source>Add Markup</source>
        <translation>Ajouter un tracé</translation>
    </message>
</context>
<context>
    <name>MateTool</name>
    <message>
        <source>Mate</source>
        <translation>Accoler</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>That is on the part that moves. Click another part.</source>
        <translation>C’est sur la pièce mobile. Cliquez sur une autre pièce.</translation>
    </message>
    <message>
        <source>A flat face mates with a flat face, an axis with an axis, and a point with a point.</source>
        <translation>Une face plane va avec une face plane, un axe avec un axe et un point avec un point.</translation>
    </message>
    <message>
        <source>Click a flat face, a round one or a point on the part that is to move  ·  Esc to finish</source>
        <translation>Cliquez sur une face plane, une face ronde ou un point de la pièce à déplacer  ·  Échap pour finir</translation>
    </message>
    <message>
        <source>Click what it is to meet  ·  Esc to go back</source>
        <translation>Cliquez sur ce qu’elle doit rejoindre  ·  Échap pour revenir</translation>
    </message>
</context>
<context>
    <name>MeasureTool</name>
    <message>
        <source>Click a face, edge or vertex  ·  Double-click a part  ·  Hold Shift to snap to points  ·  Esc to finish</source>
        <translation>Cliquez sur une face, une arête ou un sommet  ·  Double-clic pour une pièce  ·  Maj accroche les points  ·  Échap pour finir</translation>
    </message>
    <message>
        <source>Click a second thing for the distance and the angle  ·  Enter to pin  ·  Esc to start again</source>
        <translation>Cliquez sur un second élément pour la distance et l’angle  ·  Entrée épingle  ·  Échap recommence</translation>
    </message>
    <message>
        <source>Click to start again  ·  Ctrl-click to add more, for a sum or a pitch circle  ·  Enter to pin</source>
        <translation>Cliquez pour recommencer  ·  Ctrl-clic ajoute, pour une somme ou un cercle de perçage  ·  Entrée épingle</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Click one thing for its size, and a second for the distance between them.</source>
        <translation>Cliquez sur un élément pour sa taille, puis sur un second pour leur distance.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure en cours…</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Décimales</translation>
    </message>
    <message>
        <source>Pin Dimension</source>
        <translation>Épingler la cote</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Measured where you have moved it.</source>
        <translation>Mesuré là où vous l’avez déplacé.</translation>
    </message>
    <message>
        <source>Working out the exact values…</source>
        <translation>Calcul des valeurs exactes…</translation>
    </message>
    <message>
        <source>Values marked ≈ are not exact, since %1.</source>
        <translation>Les valeurs marquées ≈ ne sont pas exactes : %1.</translation>
    </message>
    <message>
        <source>Hidden parts count too.</source>
        <translation>Les pièces masquées comptent aussi.</translation>
    </message>
    <message>
        <source>It is no closed solid, so it has no volume and no mass.</source>
        <translation>Ce n’est pas un solide fermé : il n’a ni volume ni masse.</translation>
    </message>
    <message>
        <source>Choose a material to get the mass and the inertia.</source>
        <translation>Choisissez un matériau pour obtenir la masse et l’inertie.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Comme dans le fichier</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acier</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <translation>Acier inoxydable</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminium</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>Titane</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Cuivre</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Laiton</translation>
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
        <translation>Polycarbonate</translation>
    </message>
    <message>
        <source>POM</source>
        <translation>POM</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Caoutchouc</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Verre</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Matériau</translation>
    </message>
</context>
<context>
    <name>MouseHabits</name>
    <message>
        <source>Click to select  ·  Drag to orbit  ·  Right-drag to pan  ·  Scroll to zoom  ·  M to measure</source>
        <translation>Clic : sélectionner  ·  Glisser : tourner  ·  Glisser droit : déplacer  ·  Molette : zoom  ·  M : mesurer</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Ctrl to pan  ·  with Shift to zoom</source>
        <translation>Bouton du milieu : tourner  ·  avec Ctrl : déplacer  ·  avec Maj : zoom</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  hold a second button to orbit  ·  tap it to zoom</source>
        <translation>Bouton du milieu : déplacer  ·  second bouton tenu : tourner  ·  relâché : zoom</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Shift or the right button to pan  ·  with Ctrl or the left to zoom</source>
        <translation>Bouton du milieu : tourner  ·  avec Maj ou le droit : déplacer  ·  avec Ctrl ou le gauche : zoom</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  with Shift to orbit  ·  Scroll to zoom</source>
        <translation>Bouton du milieu : déplacer  ·  avec Maj : tourner  ·  Molette : zoom</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  hold a second button to orbit  ·  Scroll to zoom</source>
        <translation>Bouton du milieu : déplacer  ·  second bouton tenu : tourner  ·  Molette : zoom</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Shift to pan  ·  with Ctrl to zoom</source>
        <translation>Bouton du milieu : tourner  ·  avec Maj : déplacer  ·  avec Ctrl : zoom</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <translation>Pavé tactile</translation>
    </message>
    <message>
        <source>Drag to orbit  ·  Two fingers to pan  ·  Pinch, or two fingers with Ctrl, to zoom</source>
        <translation>Glisser : tourner  ·  Deux doigts : déplacer  ·  Pincer, ou deux doigts avec Ctrl : zoom</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Click a part, or choose an assembly in the tree.</source>
        <translation>Cliquez sur une pièce, ou choisissez un assemblage dans l’arbre.</translation>
    </message>
    <message>
        <source>%L1 parts</source>
        <translation>%L1 pièces</translation>
    </message>
    <message>
        <source>Its origin has moved by %1.</source>
        <translation>Son origine s’est déplacée de %1.</translation>
    </message>
    <message>
        <source>the axis</source>
        <translation>l’axe</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Selon %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Autour de %1</translation>
    </message>
    <message>
        <source>Pick Axis</source>
        <translation>Choisir l’axe</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Steps when dragging</source>
        <translation>Pas du glissement</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>A point has no direction. Click a pin, a hole, an edge or a face.</source>
        <translation>Un point n’a pas de direction. Cliquez sur un axe, un trou, une arête ou une face.</translation>
    </message>
    <message>
        <source>Click the pin, hole or edge to turn about  ·  Esc to go back</source>
        <translation>Cliquez sur l’axe, le trou ou l’arête de rotation  ·  Échap pour revenir</translation>
    </message>
    <message>
        <source>Click the part to move  ·  Esc to finish</source>
        <translation>Cliquez sur la pièce à déplacer  ·  Échap pour finir</translation>
    </message>
    <message>
        <source>Drag an arrow or a ring, or type an amount  ·  Backspace takes the assembly above  ·  Esc to finish</source>
        <translation>Tirez une flèche ou un anneau, ou tapez une valeur  ·  Retour arrière prend l’assemblage parent  ·  Échap pour finir</translation>
    </message>
</context>
<context>
    <name>OpenDialog</name>
    <message>
        <source>Review (%1)</source>
        <translation>Revue (%1)</translation>
    </message>
    <message>
        <source>All models (%1)</source>
        <translation>Tous les modèles (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Unit of the file:</source>
        <translation>&amp;Unité du fichier :</translation>
    </message>
    <message>
        <source>Open them in one &amp;scene</source>
        <translation>&amp;Les ouvrir dans une même scène</translation>
    </message>
    <message>
        <source>As is usual for the format</source>
        <translation>Celle du format</translation>
    </message>
</context>
<context>
    <name>OptionTexts</name>
    <message>
        <source>Millimetres</source>
        <translation>Millimètres</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centimètres</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Mètres</translation>
    </message>
    <message>
        <source>Micrometres</source>
        <translation>Micromètres</translation>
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
        <source>Tenths of an inch</source>
        <translation>Dixièmes de pouce</translation>
    </message>
    <message>
        <source>Import and Export Options</source>
        <translation>Options d’import et d’export</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>As is usual for the format</source>
        <translation>Celle du format</translation>
    </message>
    <message>
        <source>&amp;Unit of files that state none:</source>
        <translation>&amp;Unité des fichiers qui n’en ont pas :</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>OutlineSelect</name>
    <message>
        <source>Drag to the right for what the box encloses, or to the left for all that it touches</source>
        <translation>Glissez vers la droite pour ce qui est entouré, vers la gauche pour tout ce qui est touché</translation>
    </message>
    <message>
        <source>Draw around what you want</source>
        <translation>Entourez ce que vous voulez</translation>
    </message>
    <message>
        <source>Draw across what you want</source>
        <translation>Barrez ce que vous voulez</translation>
    </message>
    <message>
        <source>%1  ·  Ctrl adds  ·  Esc to cancel</source>
        <translation>%1  ·  Ctrl ajoute  ·  Échap pour annuler</translation>
    </message>
</context>
<context>
    <name>PaperCommands</name>
    <message>
        <source>There is no such layout.</source>
        <translation>Cette présentation n’existe pas.</translation>
    </message>
    <message>
        <source>Export as Drawin&amp;g…</source>
        <translation>&amp;Exporter en dessin…</translation>
    </message>
    <message>
        <source>Export Outline o&amp;f Face or Section…</source>
        <translation>E&amp;xporter le contour d’une face ou d’une coupe…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Next Layout</source>
        <translation>Présentation suivante</translation>
    </message>
</context>
<context>
    <name>PluginList</name>
    <message>
        <source>Plugins</source>
        <translation>Greffons</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Greffon</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Écrit</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Plugins are looked for in:
%1</source>
        <translation>Les greffons sont cherchés dans :
%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Only names %1</source>
        <translation>Identifie seulement %1</translation>
    </message>
    <message>
        <source>Not in use: %1.</source>
        <translation>Inutilisé : %1.</translation>
    </message>
</context>
<context>
    <name>PmiTool</name>
    <message>
        <source>Choose an annotation to see its faces, or click a face to see its annotations  ·  Esc to finish</source>
        <translation>Choisissez une annotation pour voir ses faces, ou une face pour ses annotations  ·  Échap pour finir</translation>
    </message>
    <message>
        <source>PMI</source>
        <translation>PMI</translation>
    </message>
    <message>
        <source>This model has no dimensions, tolerances or notes from its author.</source>
        <translation>Ce modèle ne contient ni cotes, ni tolérances, ni notes de son auteur.</translation>
    </message>
    <message>
        <source>Show the annotations</source>
        <translation>Afficher les annotations</translation>
    </message>
    <message>
        <source>Show PMI</source>
        <translation>Afficher les PMI</translation>
    </message>
    <message>
        <source>Hide PMI</source>
        <translation>Masquer les PMI</translation>
    </message>
    <message>
        <source>Values are in millimetres and degrees.</source>
        <translation>Valeurs en millimètres et en degrés.</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotations</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>As is usual for the format</source>
        <translation>Celle du format</translation>
    </message>
    <message>
        <source>This bears on formats that state no unit, such as STL, OBJ and PLY.</source>
        <translation>Cela concerne les formats sans unité, tels que STL, OBJ et PLY.</translation>
    </message>
    <message>
        <source>&amp;Unit of the file:</source>
        <translation>&amp;Unité du fichier :</translation>
    </message>
    <message>
        <source>&amp;Draw:</source>
        <translation>&amp;Dessiner :</translation>
    </message>
    <message>
        <source>This view</source>
        <translation>Cette vue</translation>
    </message>
    <message>
        <source>Four views with sizes, in first-angle projection</source>
        <translation>Quatre vues cotées, projection européenne</translation>
    </message>
    <message>
        <source>Four views with sizes, in third-angle projection</source>
        <translation>Quatre vues cotées, projection américaine</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papier :</translation>
    </message>
    <message>
        <source>P&amp;ortrait</source>
        <translation>P&amp;ortrait</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>É&amp;chelle :</translation>
    </message>
    <message>
        <source>Fit the paper</source>
        <translation>Ajuster au papier</translation>
    </message>
    <message>
        <source>As the window frames it</source>
        <translation>Comme dans la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>&amp;Fond transparent</translation>
    </message>
    <message>
        <source>&amp;Width in pixels:</source>
        <translation>&amp;Largeur en pixels :</translation>
    </message>
    <message>
        <source>Height:</source>
        <translation>Hauteur :</translation>
    </message>
</context>
<context>
    <name>ReportMaker</name>
    <message>
        <source>%1  ·  %2  ·  Page %3 of %4</source>
        <translation>%1  ·  %2  ·  Page %3 sur %4</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Grandeur</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>%1 (moved)</source>
        <translation>%1 (déplacé)</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
</context>
<context>
    <name>ReviewCommands</name>
    <message>
        <source>Compare &amp;with a File…</source>
        <translation>&amp;Comparer avec un fichier…</translation>
    </message>
    <message>
        <source>&amp;Markup</source>
        <translation>&amp;Annoter</translation>
    </message>
    <message>
        <source>&amp;PMI</source>
        <translation>&amp;PMI</translation>
    </message>
    <message>
        <source>Export Findings as &amp;CSV…</source>
        <translation>&amp;Exporter les constats en CSV…</translation>
    </message>
    <message>
        <source>Export &amp;Report as PDF…</source>
        <translation>E&amp;xporter le rapport en PDF…</translation>
    </message>
</context>
<context>
    <name>SectionTool</name>
    <message>
        <source>Section</source>
        <translation>Coupe</translation>
    </message>
    <message>
        <source>Whole section</source>
        <translation>Coupe entière</translation>
    </message>
    <message>
        <source>Cut area</source>
        <translation>Aire de coupe</translation>
    </message>
    <message>
        <source>No solid is cut</source>
        <translation>Aucun solide n’est coupé</translation>
    </message>
    <message>
        <source>Hatch the caps</source>
        <translation>Hachurer les sections</translation>
    </message>
    <message>
        <source>Add Plane</source>
        <translation>Ajouter un plan</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Tout supprimer</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>Plan %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Look At</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The three points lie in a line. Pick another.</source>
        <translation>Les trois points sont alignés. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Drag an arrow to size the box, or a ring to turn it  ·  Esc keeps the section</source>
        <translation>Tirez une flèche pour dimensionner la boîte, un anneau pour la tourner  ·  Échap garde la coupe</translation>
    </message>
    <message numerus="yes">
        <source>Click %n more point(s) for the plane  ·  Esc to go back</source>
        <translation>
            <numerusform>Cliquez encore sur %n point pour le plan  ·  Échap pour revenir</numerusform>
            <numerusform>Cliquez encore sur %n points pour le plan  ·  Échap pour revenir</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag the arrow or a ring  ·  Click a face, a hole or three points to cut there  ·  Esc keeps the section</source>
        <translation>Tirez la flèche ou un anneau  ·  Cliquez sur une face, un trou ou trois points pour y couper  ·  Échap garde la coupe</translation>
    </message>
</context>
<context>
    <name>SelectCommands</name>
    <message>
        <source>&amp;Anything</source>
        <translation>&amp;N’importe quoi</translation>
    </message>
    <message>
        <source>A&amp;ssemblies</source>
        <translation>&amp;Assemblages</translation>
    </message>
    <message>
        <source>&amp;Parts</source>
        <translation>&amp;Pièces</translation>
    </message>
    <message>
        <source>&amp;Faces</source>
        <translation>&amp;Faces</translation>
    </message>
    <message>
        <source>&amp;Edges</source>
        <translation>A&amp;rêtes</translation>
    </message>
    <message>
        <source>&amp;Vertices</source>
        <translation>&amp;Sommets</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>F&amp;iltre</translation>
    </message>
    <message>
        <source>By &amp;Box</source>
        <translation>Par r&amp;ectangle</translation>
    </message>
    <message>
        <source>By &amp;Lasso</source>
        <translation>Par &amp;lasso</translation>
    </message>
    <message>
        <source>By F&amp;ence</source>
        <translation>Par &amp;trait</translation>
    </message>
    <message>
        <source>By &amp;Volume</source>
        <translation>Par &amp;volume</translation>
    </message>
    <message>
        <source>Select Pare&amp;nt</source>
        <translation>Séle&amp;ctionner le parent</translation>
    </message>
    <message>
        <source>Select Be&amp;hind</source>
        <translation>Sélecti&amp;onner derrière</translation>
    </message>
    <message>
        <source>Select All &amp;Occurrences</source>
        <translation>Sélectionner to&amp;utes les occurrences</translation>
    </message>
    <message>
        <source>Select Same &amp;Colour</source>
        <translation>Sélectionner la &amp;même couleur</translation>
    </message>
    <message>
        <source>Select All That &amp;Touch</source>
        <translation>Sélectionner ce &amp;qui touche</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Cancel or &amp;Deselect</source>
        <translation>Annuler ou &amp;désélectionner</translation>
    </message>
    <message>
        <source>&amp;Find in Model</source>
        <translation>C&amp;hercher dans le modèle</translation>
    </message>
</context>
<context>
    <name>SettingsCommands</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Comme le système</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (traduction automatique)</translation>
    </message>
    <message>
        <source>The language changes when Trammel next starts.</source>
        <translation>La langue changera au prochain démarrage de Trammel.</translation>
    </message>
    <message>
        <source>Side &amp;Panels</source>
        <translation>&amp;Panneaux latéraux</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>&amp;Arrière-plan</translation>
    </message>
    <message>
        <source>As the &amp;Theme</source>
        <translation>C&amp;omme le thème</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>Cla&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>&amp;Sky</source>
        <translation>Ci&amp;el</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>&amp;Blanc</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>&amp;Noir</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Mouse</source>
        <translation>So&amp;uris</translation>
    </message>
    <message>
        <source>&amp;Orbit</source>
        <translation>&amp;Rotation</translation>
    </message>
    <message>
        <source>&amp;Turntable</source>
        <translation>&amp;Plateau tournant</translation>
    </message>
    <message>
        <source>&amp;Free</source>
        <translation>&amp;Libre</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Unité</translation>
    </message>
    <message>
        <source>&amp;Millimetres</source>
        <translation>&amp;Millimètres</translation>
    </message>
    <message>
        <source>&amp;Centimetres</source>
        <translation>&amp;Centimètres</translation>
    </message>
    <message>
        <source>M&amp;etres</source>
        <translation>&amp;Mètres</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>&amp;Pouces</translation>
    </message>
    <message>
        <source>&amp;Decimals</source>
        <translation>&amp;Décimales</translation>
    </message>
    <message>
        <source>&amp;Frame Time in Motion</source>
        <translation>Durée d’ima&amp;ge en mouvement</translation>
    </message>
    <message>
        <source>16 ms, Smoothest</source>
        <translation>16 ms, le plus fluide</translation>
    </message>
    <message>
        <source>33 ms</source>
        <translation>33 ms</translation>
    </message>
    <message>
        <source>100 ms, Most Detail</source>
        <translation>100 ms, le plus détaillé</translation>
    </message>
    <message>
        <source>&amp;Video Memory</source>
        <translation>Mémoire &amp;vidéo</translation>
    </message>
    <message>
        <source>256 MB</source>
        <translation>256 Mo</translation>
    </message>
    <message>
        <source>1 GB</source>
        <translation>1 Go</translation>
    </message>
    <message>
        <source>4 GB</source>
        <translation>4 Go</translation>
    </message>
    <message>
        <source>Mesh &amp;Quality</source>
        <translation>&amp;Qualité du maillage</translation>
    </message>
    <message>
        <source>&amp;Coarse</source>
        <translation>&amp;Grossier</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fine</source>
        <translation>&amp;Fin</translation>
    </message>
    <message>
        <source>&amp;Import and Export Options…</source>
        <translation>Options d’import et d’e&amp;xport…</translation>
    </message>
    <message>
        <source>&amp;Plugins…</source>
        <translation>&amp;Greffons…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>&amp;Raccourcis…</translation>
    </message>
    <message>
        <source>&amp;Reset Settings…</source>
        <translation>&amp;Réinitialiser les réglages…</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>C&amp;hercher une commande…</translation>
    </message>
    <message>
        <source>&amp;About Trammel</source>
        <translation>À &amp;propos de Trammel</translation>
    </message>
</context>
<context>
    <name>SheetDrawer</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Scale, but for the isometric</source>
        <translation>Échelle, sauf l’isométrie</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projection</translation>
    </message>
    <message>
        <source>Third angle</source>
        <translation>Américaine</translation>
    </message>
    <message>
        <source>First angle</source>
        <translation>Européenne</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Aucune</translation>
    </message>
    <message>
        <source>&amp;Reset All</source>
        <translation>&amp;Tout réinitialiser</translation>
    </message>
    <message>
        <source>New keys:</source>
        <translation>Nouvelles touches :</translation>
    </message>
    <message>
        <source>They are taken from “%1”.</source>
        <translation>Elles sont retirées à « %1 ».</translation>
    </message>
</context>
<context>
    <name>Snaps</name>
    <message>
        <source>Vertex</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Intersection</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Milieu</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>Quadrant</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>On edge</source>
        <translation>Sur l’arête</translation>
    </message>
    <message>
        <source>On face</source>
        <translation>Sur la face</translation>
    </message>
</context>
<context>
    <name>StagingCommands</name>
    <message>
        <source>Obliq&amp;ue</source>
        <translation>&amp;Oblique</translation>
    </message>
    <message>
        <source>Ca&amp;valier</source>
        <translation>&amp;Cavalière</translation>
    </message>
    <message>
        <source>Ca&amp;binet</source>
        <translation>C&amp;abinet</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Désactivé</translation>
    </message>
    <message>
        <source>&amp;Anaglyph, Red and Cyan</source>
        <translation>A&amp;naglyphe rouge et cyan</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>Cô&amp;te à côte</translation>
    </message>
    <message>
        <source>St&amp;ereo</source>
        <translation>&amp;Stéréo</translation>
    </message>
    <message>
        <source>Ray Trace&amp;d</source>
        <translation>&amp;Lancer de rayons</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>Cal&amp;ques</translation>
    </message>
    <message>
        <source>L&amp;ights</source>
        <translation>L&amp;umières</translation>
    </message>
    <message>
        <source>Detail &amp;Lens</source>
        <translation>Lou&amp;pe de détail</translation>
    </message>
    <message>
        <source>&amp;Console</source>
        <translation>Consol&amp;e</translation>
    </message>
    <message>
        <source>&amp;Run Script…</source>
        <translation>E&amp;xécuter un script…</translation>
    </message>
    <message>
        <source>&amp;New Empty Scene</source>
        <translation>Nou&amp;velle scène vide</translation>
    </message>
</context>
<context>
    <name>StudyTool</name>
    <message>
        <source>Up and Down in the list step through the findings  ·  Esc to see all again</source>
        <translation>Haut et Bas dans la liste parcourent les constats  ·  Échap réaffiche tout</translation>
    </message>
    <message>
        <source>Choose a finding to go to it  ·  Enter to add the study to the review  ·  Esc to finish</source>
        <translation>Choisissez un constat pour y aller  ·  Entrée ajoute l’analyse à la revue  ·  Échap pour finir</translation>
    </message>
    <message>
        <source>Best Fit</source>
        <translation>Ajuster au mieux</translation>
    </message>
    <message>
        <source>Align by Features</source>
        <translation>Par éléments</translation>
    </message>
    <message>
        <source>Working…  %1%</source>
        <translation>En cours…  %1 %</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Take the selection</source>
        <translation>Prendre la sélection</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>Tous les autres</translation>
    </message>
    <message>
        <source>%L1 chosen</source>
        <translation>%L1 choisis</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Ancien</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>The first file</source>
        <translation>Le premier fichier</translation>
    </message>
    <message>
        <source>All in sight</source>
        <translation>Tout le visible</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>The second file</source>
        <translation>Le second fichier</translation>
    </message>
    <message>
        <source>Each other</source>
        <translation>Entre eux</translation>
    </message>
    <message>
        <source>Colours up to</source>
        <translation>Couleurs jusqu’à</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Indent by assembly</source>
        <translation>Indenter par assemblage</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Éclater</translation>
    </message>
    <message>
        <source>Towards me</source>
        <translation>Vers moi</translation>
    </message>
    <message>
        <source>By the selected face</source>
        <translation>Selon la face choisie</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Démoulage</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Within the tolerance</source>
        <translation>Dans la tolérance</translation>
    </message>
    <message>
        <source>Undercut</source>
        <translation>Contre-dépouille</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Aucune valeur</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plat</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>L’analyse a été annulée.</translation>
    </message>
    <message>
        <source>  ·  The first %L1 are listed, and the CSV file has all.</source>
        <translation>  ·  Les %L1 premiers sont listés ; le fichier CSV les contient tous.</translation>
    </message>
    <message>
        <source>Keep Study</source>
        <translation>Garder l’analyse</translation>
    </message>
</context>
<context>
    <name>ToolCommands</name>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Mesurer</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>&amp;Coupe</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>&amp;Déplacer</translation>
    </message>
    <message>
        <source>&amp;Explode</source>
        <translation>Éc&amp;later</translation>
    </message>
    <message>
        <source>M&amp;ate</source>
        <translation>&amp;Accoler</translation>
    </message>
    <message>
        <source>&amp;Frame of Reference</source>
        <translation>&amp;Repère</translation>
    </message>
    <message>
        <source>Leave &amp;Uncut</source>
        <translation>&amp;Ne pas couper</translation>
    </message>
    <message>
        <source>Leave Uncut</source>
        <translation>Ne pas couper</translation>
    </message>
    <message>
        <source>&amp;Remove Section</source>
        <translation>&amp;Supprimer la coupe</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>Supprimer la coupe</translation>
    </message>
    <message>
        <source>Reset All &amp;Positions</source>
        <translation>Ré&amp;tablir toutes les positions</translation>
    </message>
    <message>
        <source>Reset All Positions</source>
        <translation>Rétablir toutes les positions</translation>
    </message>
    <message>
        <source>S&amp;nap To</source>
        <translation>Accr&amp;ocher à</translation>
    </message>
</context>
<context>
    <name>TreeCommands</name>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Gr&amp;oup</source>
        <translation>&amp;Grouper</translation>
    </message>
    <message>
        <source>&amp;Move into the Last Selected</source>
        <translation>Dé&amp;placer dans le dernier sélectionné</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Put on &amp;Layer…</source>
        <translation>&amp;Mettre sur un calque…</translation>
    </message>
    <message>
        <source>Ta&amp;ke off Layer…</source>
        <translation>R&amp;etirer d’un calque…</translation>
    </message>
    <message>
        <source>The tree stays as it is: %1.</source>
        <translation>L’arbre reste tel quel : %1.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grouper</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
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
        <translation>po</translation>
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
        <translation>%1 (déplacé)</translation>
    </message>
    <message>
        <source>Total length</source>
        <translation>Longueur totale</translation>
    </message>
    <message>
        <source>Total area</source>
        <translation>Aire totale</translation>
    </message>
    <message>
        <source>Picked pieces</source>
        <translation>Morceaux choisis</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diamètre</translation>
    </message>
    <message>
        <source>Major radius</source>
        <translation>Grand rayon</translation>
    </message>
    <message>
        <source>Minor radius</source>
        <translation>Petit rayon</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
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
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Centre of gravity</source>
        <translation>Centre de gravité</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>Centroïde</translation>
    </message>
    <message>
        <source>Principal inertia</source>
        <translation>Inerties principales</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Boîte englobante</translation>
    </message>
    <message>
        <source>Tightest box</source>
        <translation>Boîte minimale</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>Distance minimale</translation>
    </message>
    <message>
        <source>Along X, Y, Z</source>
        <translation>Selon X, Y, Z</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Normal distance</source>
        <translation>Distance normale</translation>
    </message>
    <message>
        <source>Centre distance</source>
        <translation>Entraxe</translation>
    </message>
    <message>
        <source>Near sides</source>
        <translation>Côtés proches</translation>
    </message>
    <message>
        <source>Far sides</source>
        <translation>Côtés éloignés</translation>
    </message>
    <message>
        <source>Pitch circle</source>
        <translation>Cercle de perçage</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Straight edge</source>
        <translation>Arête droite</translation>
    </message>
    <message>
        <source>Circular edge</source>
        <translation>Arête circulaire</translation>
    </message>
    <message>
        <source>Elliptical edge</source>
        <translation>Arête elliptique</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Planar face</source>
        <translation>Face plane</translation>
    </message>
    <message>
        <source>Cylindrical face</source>
        <translation>Face cylindrique</translation>
    </message>
    <message>
        <source>Conical face</source>
        <translation>Face conique</translation>
    </message>
    <message>
        <source>Spherical face</source>
        <translation>Face sphérique</translation>
    </message>
    <message>
        <source>Toroidal face</source>
        <translation>Face torique</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Two picks</source>
        <translation>Deux éléments</translation>
    </message>
    <message>
        <source>Three points</source>
        <translation>Trois points</translation>
    </message>
    <message>
        <source>Several picks</source>
        <translation>Plusieurs éléments</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>&amp;Fit All</source>
        <translation>&amp;Tout cadrer</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>&amp;Cadrer la sélection</translation>
    </message>
    <message>
        <source>&amp;Zoom to Box</source>
        <translation>&amp;Zoom sur un rectangle</translation>
    </message>
    <message>
        <source>Zoom I&amp;n</source>
        <translation>Z&amp;oom avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoo&amp;m arrière</translation>
    </message>
    <message>
        <source>&amp;Isometric View</source>
        <translation>&amp;Vue isométrique</translation>
    </message>
    <message>
        <source>F&amp;ront View</source>
        <translation>V&amp;ue de face</translation>
    </message>
    <message>
        <source>&amp;Back View</source>
        <translation>Vu&amp;e arrière</translation>
    </message>
    <message>
        <source>&amp;Left View</source>
        <translation>Vue &amp;de gauche</translation>
    </message>
    <message>
        <source>Ri&amp;ght View</source>
        <translation>Vue de d&amp;roite</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>Vue de de&amp;ssus</translation>
    </message>
    <message>
        <source>Botto&amp;m View</source>
        <translation>&amp;Vue de dessous</translation>
    </message>
    <message>
        <source>Look S&amp;quare at Face</source>
        <translation>Re&amp;garder normal à la face</translation>
    </message>
    <message>
        <source>Ma&amp;ke Face the Front</source>
        <translation>&amp;Faire de la face l’avant</translation>
    </message>
    <message>
        <source>Roll Left</source>
        <translation>Rouler à gauche</translation>
    </message>
    <message>
        <source>Roll Right</source>
        <translation>Rouler à droite</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>M&amp;archer</translation>
    </message>
    <message>
        <source>&amp;Add Named View…</source>
        <translation>A&amp;jouter une vue nommée…</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Vue %1</translation>
    </message>
    <message>
        <source>Pla&amp;y Named Views</source>
        <translation>Jouer &amp;les vues nommées</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>&amp;Perspective</translation>
    </message>
    <message>
        <source>Z Is Up</source>
        <translation>Z vers le haut</translation>
    </message>
    <message>
        <source>Y Is Up</source>
        <translation>Y vers le haut</translation>
    </message>
    <message>
        <source>Shaded with &amp;Edges</source>
        <translation>Om&amp;bré avec arêtes</translation>
    </message>
    <message>
        <source>&amp;Shaded</source>
        <translation>&amp;Ombré</translation>
    </message>
    <message>
        <source>&amp;Hidden Line</source>
        <translation>L&amp;ignes cachées retirées</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Filaire</translation>
    </message>
    <message>
        <source>&amp;Dashed Hidden Line</source>
        <translation>Lig&amp;nes cachées en tirets</translation>
    </message>
    <message>
        <source>&amp;X-Ray</source>
        <translation>Ra&amp;yons X</translation>
    </message>
</context>
<context>
    <name>ViewCube</name>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Arrière</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Dessus</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Dessous</translation>
    </message>
</context>
<context>
    <name>VolumeSelect</name>
    <message>
        <source>Drag the arrows to size the box  ·  Esc keeps the selection</source>
        <translation>Tirez les flèches pour dimensionner la boîte  ·  Échap garde la sélection</translation>
    </message>
    <message>
        <source>Select by Volume</source>
        <translation>Sélection par volume</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Sélectionnés</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Also what it only touches</source>
        <translation>Aussi ce qu’elle touche</translation>
    </message>
</context>
<context>
    <name>WalkTool</name>
    <message>
        <source>Arrow keys or scroll to walk  ·  with Shift to rise and sink  ·  Drag to look around  ·  Esc to stop</source>
        <translation>Flèches ou molette pour marcher  ·  avec Maj pour monter et descendre  ·  Glissez pour regarder  ·  Échap pour finir</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Clash and Clearance</source>
        <translation>Collisions et jeux</translation>
    </message>
    <message>
        <source>Compare Revisions</source>
        <translation>Comparer des révisions</translation>
    </message>
    <message>
        <source>Wall Thickness</source>
        <translation>Épaisseur de paroi</translation>
    </message>
    <message>
        <source>Draft and Undercuts</source>
        <translation>Dépouilles et contre-dépouilles</translation>
    </message>
    <message>
        <source>Overhangs</source>
        <translation>Surplombs</translation>
    </message>
    <message>
        <source>Curvature</source>
        <translation>Courbure</translation>
    </message>
    <message>
        <source>Zebra Stripes</source>
        <translation>Zébrures</translation>
    </message>
    <message>
        <source>Model Health</source>
        <translation>Santé du modèle</translation>
    </message>
    <message>
        <source>Parts List</source>
        <translation>Nomenclature</translation>
    </message>
    <message>
        <source>Hole Table</source>
        <translation>Tableau des perçages</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Interférence</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Déplacé</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouté</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Supprimé</translation>
    </message>
    <message>
        <source>Too thin</source>
        <translation>Trop mince</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>Paroi la plus mince</translation>
    </message>
    <message>
        <source>Undercut</source>
        <translation>Contre-dépouille</translation>
    </message>
    <message>
        <source>Too little draft</source>
        <translation>Dépouille insuffisante</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>Surplomb</translation>
    </message>
    <message>
        <source>Tight radius</source>
        <translation>Rayon serré</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Arêtes ouvertes</translation>
    </message>
    <message>
        <source>Non-manifold edges</source>
        <translation>Arêtes non manifold</translation>
    </message>
    <message>
        <source>Flipped triangles</source>
        <translation>Triangles inversés</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assemblage</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Through hole</source>
        <translation>Trou débouchant</translation>
    </message>
    <message>
        <source>Blind hole</source>
        <translation>Trou borgne</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diamètre</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>Jeu minimal</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>Least wall</source>
        <translation>Paroi minimale</translation>
    </message>
    <message>
        <source>Least draft</source>
        <translation>Dépouille minimale</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>Angle maximal</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>Rayon minimal</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Selon %1</translation>
    </message>
    <message>
        <source>A stripe breaks where faces meet at an angle, and bends sharply where their curvature jumps.</source>
        <translation>Une bande se rompt là où des faces forment un angle, et se plie là où leur courbure saute.</translation>
    </message>
    <message>
        <source>Parts in sight: %L1</source>
        <translation>Pièces visibles : %L1</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1 : %L2</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Aucune différence</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Rien trouvé</translation>
    </message>
    <message>
        <source>All within the limit</source>
        <translation>Tout est dans la limite</translation>
    </message>
    <message>
        <source>The same: %L1</source>
        <translation>Identiques : %L1</translation>
    </message>
    <message>
        <source>Lesser ones that are not listed: %L1</source>
        <translation>Moindres, non listés : %L1</translation>
    </message>
    <message>
        <source>   × %L1</source>
        <translation>   × %L1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Faces</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exact</translation>
    </message>
    <message>
        <source>Open the other revision into this scene, or select the two things to compare.</source>
        <translation>Ouvrez l’autre révision dans cette scène, ou sélectionnez les deux éléments à comparer.</translation>
    </message>
    <message>
        <source>Something that the study is about is no longer in the model.</source>
        <translation>Un élément de cette étude n’est plus dans le modèle.</translation>
    </message>
    <message>
        <source>There are no faces in sight to study.</source>
        <translation>Aucune face visible à étudier.</translation>
    </message>
</context>
<context>
    <name>ZoomBox</name>
    <message>
        <source>Drag a box around what you want to see  ·  Esc to cancel</source>
        <translation>Tracez un rectangle autour de ce que vous voulez voir  ·  Échap pour annuler</translation>
    </message>
</context>
<context>
    <name>trammel::AttributeEditor</name>
    <message>
        <source>Back to the file&apos;s value</source>
        <translation>Revenir à la valeur du fichier</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Réinitialiser %1</translation>
    </message>
    <message>
        <source>All attributes</source>
        <translation>Tous les attributs</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Edge colour</source>
        <translation>Couleur des arêtes</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Épaisseur du trait</translation>
    </message>
    <message>
        <source>Ghosted</source>
        <translation>Estompé</translation>
    </message>
    <message>
        <source>Selectable</source>
        <translation>Sélectionnable</translation>
    </message>
    <message>
        <source>Pick priority</source>
        <translation>Priorité de sélection</translation>
    </message>
    <message>
        <source>Cut by sections</source>
        <translation>Coupé par les coupes</translation>
    </message>
    <message>
        <source>Line pattern</source>
        <translation>Motif du trait</translation>
    </message>
    <message>
        <source>… repeats at</source>
        <translation>… se répète à</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Métal</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosité</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Deux côtés</translation>
    </message>
    <message>
        <source>Back colour</source>
        <translation>Couleur du dos</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Éclairé</translation>
    </message>
    <message>
        <source>Face pattern</source>
        <translation>Motif des faces</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masque</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>Couleur du trait</translation>
    </message>
    <message>
        <source>Marker colour</source>
        <translation>Couleur des marqueurs</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Couleur du texte</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Marker size</source>
        <translation>Taille des marqueurs</translation>
    </message>
    <message>
        <source>… in the model</source>
        <translation>… dans le modèle</translation>
    </message>
    <message>
        <source>Show faces</source>
        <translation>Afficher les faces</translation>
    </message>
    <message>
        <source>Show edges</source>
        <translation>Afficher les arêtes</translation>
    </message>
    <message>
        <source>Show lines</source>
        <translation>Afficher les lignes</translation>
    </message>
    <message>
        <source>Show markers</source>
        <translation>Afficher les marqueurs</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>Afficher le texte</translation>
    </message>
    <message>
        <source>Pick faces</source>
        <translation>Choisir les faces</translation>
    </message>
    <message>
        <source>Pick edges</source>
        <translation>Choisir les arêtes</translation>
    </message>
    <message>
        <source>Pick lines</source>
        <translation>Choisir les lignes</translation>
    </message>
    <message>
        <source>Pick markers</source>
        <translation>Choisir les marqueurs</translation>
    </message>
    <message>
        <source>Pick text</source>
        <translation>Choisir le texte</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Surbrillance</translation>
    </message>
    <message>
        <source>Cap colour</source>
        <translation>Couleur des sections</translation>
    </message>
    <message>
        <source>Cap pattern</source>
        <translation>Motif des sections</translation>
    </message>
    <message>
        <source>Cut line colour</source>
        <translation>Couleur du trait de coupe</translation>
    </message>
    <message>
        <source>Cut line width</source>
        <translation>Épaisseur du trait de coupe</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorité</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Au premier plan</translation>
    </message>
    <message>
        <source>Faces the screen</source>
        <translation>Face à l’écran</translation>
    </message>
    <message>
        <source>Fixed size</source>
        <translation>Taille fixe</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorer selon</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bandes</translation>
    </message>
    <message>
        <source>Isolines</source>
        <translation>Isolignes</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>Annotation</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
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
        <translation>rien</translation>
    </message>
    <message>
        <source>default</source>
        <translation>par défaut</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>hérité</translation>
    </message>
    <message>
        <source>style</source>
        <translation>style</translation>
    </message>
    <message>
        <source>local</source>
        <translation>local</translation>
    </message>
    <message>
        <source>occurrence</source>
        <translation>occurrence</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>verrouillé</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>modifié</translation>
    </message>
    <message>
        <source>Set on “%1”</source>
        <translation>Défini sur « %1 »</translation>
    </message>
</context>
<context>
    <name>trammel::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>All Messages</source>
        <translation>Tous les messages</translation>
    </message>
    <message>
        <source>Show All %L1</source>
        <translation>Afficher les %L1</translation>
    </message>
</context>
<context>
    <name>trammel::CommandActions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revue</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vue</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>S&amp;cripts</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Ré&amp;glages</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.JPG *.PNG)</source>
        <translation>Images (*.jpg *.jpeg *.png *.JPG *.PNG)</translation>
    </message>
    <message>
        <source>Scripts (*.js)</source>
        <translation>Scripts (*.js)</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom :</translation>
    </message>
    <message>
        <source>Percent:</source>
        <translation>Pourcentage :</translation>
    </message>
    <message>
        <source>WINDOWS-1252 (Western European)</source>
        <translation>WINDOWS-1252 (Europe occidentale)</translation>
    </message>
    <message>
        <source>WINDOWS-1250 (Central European)</source>
        <translation>WINDOWS-1250 (Europe centrale)</translation>
    </message>
    <message>
        <source>WINDOWS-1251 (Cyrillic)</source>
        <translation>WINDOWS-1251 (cyrillique)</translation>
    </message>
    <message>
        <source>GB18030 (Simplified Chinese)</source>
        <translation>GB18030 (chinois simplifié)</translation>
    </message>
    <message>
        <source>BIG5 (Traditional Chinese)</source>
        <translation>BIG5 (chinois traditionnel)</translation>
    </message>
    <message>
        <source>CP932 (Japanese)</source>
        <translation>CP932 (japonais)</translation>
    </message>
    <message>
        <source>CP949 (Korean)</source>
        <translation>CP949 (coréen)</translation>
    </message>
    <message>
        <source>The names in this file are written in:</source>
        <translation>Les noms de ce fichier sont écrits en :</translation>
    </message>
</context>
<context>
    <name>trammel::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>Tapez une commande</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
</context>
<context>
    <name>trammel::Console</name>
    <message>
        <source>Console</source>
        <translation>Console</translation>
    </message>
    <message>
        <source>Output of scripts</source>
        <translation>Sortie des scripts</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>JavaScript, such as trammel.findAll(&quot;**/*bolt*&quot;).length</source>
        <translation>JavaScript, par exemple trammel.findAll(&quot;**/*bolt*&quot;).length</translation>
    </message>
    <message>
        <source>A script is running.</source>
        <translation>Un script est en cours.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
</context>
<context>
    <name>trammel::Document</name>
    <message>
        <source>Make Front</source>
        <translation>Définir l’avant</translation>
    </message>
    <message>
        <source>Add View</source>
        <translation>Ajouter une vue</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>Impossible d’ouvrir %1 : %2.</translation>
    </message>
    <message>
        <source>Reset Position</source>
        <translation>Rétablir la position</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Move in Tree</source>
        <translation>Déplacer dans l’arbre</translation>
    </message>
</context>
<context>
    <name>trammel::DocumentTab</name>
    <message>
        <source>This work was not saved when Trammel last stopped. Save it to keep it.</source>
        <translation>Ce travail n’était pas enregistré au dernier arrêt de Trammel. Enregistrez-le pour le garder.</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>Choisir l’encodage…</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Présentations</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Ouverture de %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Export de %1</translation>
    </message>
</context>
<context>
    <name>trammel::ExportJob</name>
    <message>
        <source>Exported %1.</source>
        <translation>%1 a été exporté.</translation>
    </message>
    <message>
        <source>Exported %1 files to %2.</source>
        <translation>%1 fichiers exportés vers %2.</translation>
    </message>
</context>
<context>
    <name>trammel::Inquiry</name>
    <message>
        <source>Best Fit</source>
        <translation>Ajuster au mieux</translation>
    </message>
</context>
<context>
    <name>trammel::Inspector</name>
    <message>
        <source>Attributes</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Select something to inspect it.</source>
        <translation>Sélectionnez un élément pour l’inspecter.</translation>
    </message>
    <message>
        <source>The last of %L1 selected. Edits apply to all.</source>
        <translation>Le dernier des %L1 sélectionnés. Les modifications valent pour tous.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
</context>
<context>
    <name>trammel::MainWindow</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Ouvrir un fichier récent</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>Réinitialiser les réglages</translation>
    </message>
    <message>
        <source>Reset all settings, shortcuts and the layout of the window?</source>
        <translation>Réinitialiser tous les réglages, les raccourcis et la disposition de la fenêtre ?</translation>
    </message>
    <message>
        <source>%1 (saving)</source>
        <translation>%1 (enregistrement)</translation>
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
        <translation>Assemblages seulement</translation>
    </message>
    <message>
        <source>Parts only</source>
        <translation>Pièces seulement</translation>
    </message>
    <message>
        <source>Faces only</source>
        <translation>Faces seulement</translation>
    </message>
    <message>
        <source>Edges only</source>
        <translation>Arêtes seulement</translation>
    </message>
    <message>
        <source>Vertices only</source>
        <translation>Sommets seulement</translation>
    </message>
    <message>
        <source>%1 (Alt+0 for anything)  ·  %2</source>
        <translation>%1 (Alt+0 pour tout)  ·  %2</translation>
    </message>
    <message>
        <source>The model has changed on disk. Reloading it drops your dimensions, views and moves.</source>
        <translation>Le modèle a changé sur le disque. Le recharger supprime vos cotes, vues et déplacements.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>The model has changed on disk, and is shown as it was. %1</source>
        <translation>Le modèle a changé sur le disque et reste affiché tel qu’il était. %1</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and was reloaded.</source>
        <translation>%1 a changé sur le disque et a été rechargé.</translation>
    </message>
    <message>
        <source>Model %1 of %2 in this folder</source>
        <translation>Modèle %1 sur %2 dans ce dossier</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Fermer %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>%1 is still being exported. Stop that?</source>
        <translation>L’export de %1 est en cours. L’arrêter ?</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>Save your review of %1?</source>
        <translation>Enregistrer votre revue de %1 ?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Cannot make the picture: %1.</source>
        <translation>Impossible de créer l’image : %1.</translation>
    </message>
    <message>
        <source>The mesh quality holds for models opened from now on. F5 reloads this one.</source>
        <translation>La qualité du maillage vaut pour les modèles ouverts désormais. F5 recharge celui-ci.</translation>
    </message>
    <message>
        <source>About Trammel</source>
        <translation>À propos de Trammel</translation>
    </message>
    <message>
        <source>Trammel %1, a CAD viewer under the MIT licence.
It builds on Qt, Open CASCADE Technology, assimp and FreeType.</source>
        <translation>Trammel %1, une visionneuse CAO sous licence MIT.
Elle repose sur Qt, Open CASCADE Technology, assimp et FreeType.</translation>
    </message>
</context>
<context>
    <name>trammel::ProcessStack</name>
    <message>
        <source>Click to select  ·  Drag to pan  ·  Scroll to zoom  ·  M to measure</source>
        <translation>Clic : sélectionner  ·  Glisser : déplacer  ·  Molette : zoom  ·  M : mesurer</translation>
    </message>
</context>
<context>
    <name>trammel::Reading</name>
    <message>
        <source>One pick is on the paper and another in the model, so they have no common scale.</source>
        <translation>Un élément est sur le papier et un autre dans le modèle : ils n’ont pas d’échelle commune.</translation>
    </message>
</context>
<context>
    <name>trammel::ReviewPanel</name>
    <message>
        <source>Views</source>
        <translation>Vues</translation>
    </message>
    <message>
        <source>Play the views</source>
        <translation>Jouer les vues</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Cotes</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Export the report as PDF</source>
        <translation>Exporter le rapport en PDF</translation>
    </message>
    <message>
        <source>Rename View</source>
        <translation>Renommer la vue</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Update from the Present View</source>
        <translation>Mettre à jour d’après la vue actuelle</translation>
    </message>
    <message>
        <source>Update View</source>
        <translation>Mettre à jour la vue</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Reorder Views</source>
        <translation>Réordonner les vues</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete View</source>
        <translation>Supprimer la vue</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Delete Dimension</source>
        <translation>Supprimer la cote</translation>
    </message>
    <message>
        <source>Delete Finding</source>
        <translation>Supprimer le constat</translation>
    </message>
</context>
<context>
    <name>trammel::Saver</name>
    <message>
        <source>Cannot keep a copy of your unsaved work: %1.</source>
        <translation>Impossible de garder une copie de votre travail non enregistré : %1.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>Impossible d’enregistrer %1 : %2.</translation>
    </message>
    <message>
        <source>The review is saved, but without %1: %2. Some of its measurements will be approximate.</source>
        <translation>La revue est enregistrée, mais sans %1 : %2. Certaines mesures seront approchées.</translation>
    </message>
</context>
<context>
    <name>trammel::ScriptHost</name>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
</context>
<context>
    <name>trammel::SourceWatcher</name>
    <message>
        <source>Keep the View</source>
        <translation>Garder la vue</translation>
    </message>
</context>
<context>
    <name>trammel::StartPage</name>
    <message>
        <source>Open a Model…</source>
        <translation>Ouvrir un modèle…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Essayer l’exemple</translation>
    </message>
    <message>
        <source>Drop a model here</source>
        <translation>Déposez un modèle ici</translation>
    </message>
    <message>
        <source>Trammel</source>
        <translation>Trammel</translation>
    </message>
    <message>
        <source>Open a CAD model at once, and look inside it.</source>
        <translation>Ouvrez un modèle CAO en un instant, et regardez à l’intérieur.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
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
        <translation>Fermer %1</translation>
    </message>
</context>
<context>
    <name>trammel::Tour</name>
    <message>
        <source>Show View</source>
        <translation>Afficher la vue</translation>
    </message>
</context>
<context>
    <name>trammel::TraceJob</name>
    <message>
        <source>The view cannot be ray-traced: %1.</source>
        <translation>Le lancer de rayons est impossible : %1.</translation>
    </message>
</context>
<context>
    <name>trammel::TreeModel</name>
    <message>
        <source>(no name)</source>
        <translation>(sans nom)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>The tree stays as it is: %1.</source>
        <translation>L’arbre reste tel quel : %1.</translation>
    </message>
</context>
<context>
    <name>trammel::TreePanel</name>
    <message>
        <source>Search the model</source>
        <translation>Chercher dans le modèle</translation>
    </message>
    <message>
        <source>Model tree</source>
        <translation>Arbre du modèle</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>%L1 found  ·  Enter selects them</source>
        <translation>%L1 trouvés  ·  Entrée les sélectionne</translation>
    </message>
</context>
<context>
    <name>trammel::View</name>
    <message>
        <source>Up Axis</source>
        <translation>Axe vertical</translation>
    </message>
</context>
<context>
    <name>trammel::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>Vue 3D</translation>
    </message>
    <message>
        <source>The model cannot be drawn: %1. Update the graphics driver, or start Trammel with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Impossible de dessiner le modèle : %1. Mettez à jour le pilote graphique, ou lancez Trammel avec LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
    <message>
        <source>Ray-tracing the picture…</source>
        <translation>Lancer de rayons sur l’image…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this system offers none</source>
        <translation>OpenGL 3.3 est requis, et ce système ne l’offre pas</translation>
    </message>
</context>
</TS>
