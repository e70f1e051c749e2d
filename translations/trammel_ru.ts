<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>BehindTool</name>
    <message>
        <source>Choose from the list  ·  Click to look behind another place  ·  Esc keeps the selection</source>
        <translation>Выберите из списка  ·  Щёлкните, чтобы заглянуть в другое место  ·  Esc сохраняет выбор</translation>
    </message>
    <message>
        <source>Behind the Cursor</source>
        <translation>За курсором</translation>
    </message>
    <message>
        <source>Click on the model to list what lies there.</source>
        <translation>Щёлкните по модели, чтобы увидеть, что там находится.</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>Сначала ближайшие</translation>
    </message>
</context>
<context>
    <name>Dimensions</name>
    <message>
        <source>Move Label</source>
        <translation>Переместить надпись</translation>
    </message>
</context>
<context>
    <name>DisplayCommands</name>
    <message>
        <source>Ed&amp;ges</source>
        <translation>&amp;Рёбра</translation>
    </message>
    <message>
        <source>E&amp;ffects</source>
        <translation>&amp;Эффекты</translation>
    </message>
    <message>
        <source>&amp;Hard Edges</source>
        <translation>&amp;Острые рёбра</translation>
    </message>
    <message>
        <source>&amp;Tangent Edges</source>
        <translation>&amp;Касательные рёбра</translation>
    </message>
    <message>
        <source>&amp;Silhouettes</source>
        <translation>&amp;Силуэты</translation>
    </message>
    <message>
        <source>&amp;Ambient Occlusion</source>
        <translation>&amp;Фоновое затенение</translation>
    </message>
    <message>
        <source>&amp;Shadows</source>
        <translation>&amp;Тени</translation>
    </message>
    <message>
        <source>&amp;Ground Shadow</source>
        <translation>Т&amp;ень на полу</translation>
    </message>
    <message>
        <source>&amp;Reflecting Floor</source>
        <translation>Отр&amp;ажающий пол</translation>
    </message>
    <message>
        <source>&amp;Depth Cue</source>
        <translation>&amp;Дымка по глубине</translation>
    </message>
    <message>
        <source>E&amp;nvironment</source>
        <translation>Окр&amp;ужение</translation>
    </message>
    <message>
        <source>Show as &amp;Background</source>
        <translation>&amp;Показать как фон</translation>
    </message>
    <message>
        <source>Cannot open %1: it is no PNG or JPEG picture.</source>
        <translation>Не удаётся открыть %1: это не изображение PNG или JPEG.</translation>
    </message>
    <message>
        <source>&amp;Studio</source>
        <translation>Студ&amp;ия</translation>
    </message>
    <message>
        <source>From a &amp;Panorama…</source>
        <translation>И&amp;з панорамы…</translation>
    </message>
    <message>
        <source>Sh&amp;ading</source>
        <translation>&amp;Закраска</translation>
    </message>
    <message>
        <source>&amp;Phong</source>
        <translation>По Фо&amp;нгу</translation>
    </message>
    <message>
        <source>&amp;Gouraud</source>
        <translation>По &amp;Гуро</translation>
    </message>
    <message>
        <source>&amp;Flat</source>
        <translation>П&amp;лоско</translation>
    </message>
    <message>
        <source>&amp;Transparency</source>
        <translation>Прозра&amp;чность</translation>
    </message>
    <message>
        <source>&amp;Order-Independent</source>
        <translation>Неза&amp;висимо от порядка</translation>
    </message>
    <message>
        <source>&amp;Sorted</source>
        <translation>С сортировко&amp;й</translation>
    </message>
    <message>
        <source>Screen &amp;Door</source>
        <translation>&amp;Сеткой</translation>
    </message>
    <message>
        <source>&amp;One View</source>
        <translation>&amp;Один вид</translation>
    </message>
    <message>
        <source>Two &amp;Views</source>
        <translation>&amp;Два вида</translation>
    </message>
    <message>
        <source>Fou&amp;r Views</source>
        <translation>Чет&amp;ыре вида</translation>
    </message>
    <message>
        <source>On&amp;ly the Selection in This View</source>
        <translation>Тол&amp;ько выбранное в этом виде</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Скрыть</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>&amp;Изолировать</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Изолировать</translation>
    </message>
    <message>
        <source>&amp;Ghost the Rest</source>
        <translation>П&amp;риглушить остальное</translation>
    </message>
    <message>
        <source>Ghost the Rest</source>
        <translation>Приглушить остальное</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>По&amp;казать всё</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Показать всё</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>&amp;Цвет…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>&amp;Opacity…</source>
        <translation>&amp;Непрозрачность…</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>Reset A&amp;ppearance</source>
        <translation>С&amp;бросить оформление</translation>
    </message>
    <message>
        <source>Reset Appearance</source>
        <translation>Сбросить оформление</translation>
    </message>
</context>
<context>
    <name>ExplodeTool</name>
    <message>
        <source>Drag the slider  ·  Select a part to give it a direction  ·  Esc keeps the explosion</source>
        <translation>Тяните ползунок  ·  Выберите деталь, чтобы задать направление  ·  Esc сохраняет разнесение</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Разнести</translation>
    </message>
    <message>
        <source>The model is all one piece.</source>
        <translation>Модель состоит из одной части.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Down to %1</source>
        <translation>До %1</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Величина</translation>
    </message>
    <message>
        <source>Tree levels</source>
        <translation>Уровни дерева</translation>
    </message>
    <message>
        <source>Trail lines</source>
        <translation>Линии разнесения</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Собрать</translation>
    </message>
    <message>
        <source>Selection goes</source>
        <translation>Направление выбранного</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>Наружу</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>%1 is the file that this model was opened from. Replace it?</source>
        <translation>Эта модель открыта из файла %1. Заменить его?</translation>
    </message>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 уже существует. Заменить?</translation>
    </message>
    <message>
        <source>%1 and others like it are there already. Replace those of the same name?</source>
        <translation>%1 и подобные уже существуют. Заменить одноимённые?</translation>
    </message>
    <message>
        <source>What is visible</source>
        <translation>Видимое</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Всё</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Выбранное</translation>
    </message>
    <message>
        <source>As shown</source>
        <translation>Как на экране</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>Грубое</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычное</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Точное</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> мм</translation>
    </message>
    <message>
        <source>By the part&apos;s size</source>
        <translation>По размеру детали</translation>
    </message>
    <message>
        <source>E&amp;xport:</source>
        <translation>&amp;Экспорт:</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>&amp;Единица:</translation>
    </message>
    <message>
        <source>&amp;Mesh:</source>
        <translation>&amp;Сетка:</translation>
    </message>
    <message>
        <source>&amp;Greatest gap:</source>
        <translation>&amp;Наибольшее отклонение:</translation>
    </message>
    <message>
        <source>As t&amp;ext, not binary</source>
        <translation>&amp;Текстом, а не в двоичном виде</translation>
    </message>
    <message>
        <source>One file for each &amp;part</source>
        <translation>&amp;По файлу на деталь</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Ось</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Диаметр</translation>
    </message>
    <message>
        <source>Planar face</source>
        <translation>Плоская грань</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Нормаль</translation>
    </message>
    <message>
        <source>Cylindrical face</source>
        <translation>Цилиндрическая грань</translation>
    </message>
    <message>
        <source>Conical face</source>
        <translation>Коническая грань</translation>
    </message>
    <message>
        <source>Included angle</source>
        <translation>Угол при вершине</translation>
    </message>
    <message>
        <source>Spherical face</source>
        <translation>Сферическая грань</translation>
    </message>
    <message>
        <source>Toroidal face</source>
        <translation>Тороидальная грань</translation>
    </message>
    <message>
        <source>Tube radius</source>
        <translation>Радиус сечения</translation>
    </message>
    <message>
        <source>Ring radius</source>
        <translation>Радиус кольца</translation>
    </message>
    <message>
        <source>Straight edge</source>
        <translation>Прямое ребро</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Circular edge</source>
        <translation>Круговое ребро</translation>
    </message>
    <message>
        <source>Elliptical edge</source>
        <translation>Эллиптическое ребро</translation>
    </message>
    <message>
        <source>Major radius</source>
        <translation>Большой радиус</translation>
    </message>
    <message>
        <source>Minor radius</source>
        <translation>Малый радиус</translation>
    </message>
    <message>
        <source>Freeform face</source>
        <translation>Грань свободной формы</translation>
    </message>
    <message>
        <source>Freeform edge</source>
        <translation>Ребро свободной формы</translation>
    </message>
    <message>
        <source>Mesh face</source>
        <translation>Грань сетки</translation>
    </message>
    <message>
        <source>Mesh edge</source>
        <translation>Ребро сетки</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Own colour</source>
        <translation>Собственный цвет</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>%1 axis</source>
        <translation>Ось %1</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Отражено</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>%1 about %2</source>
        <translation>%1 вокруг %2</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Надписи</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Сборка</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Деталь</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Перемещено</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Детали</translation>
    </message>
    <message>
        <source>%L1 placed, %L2 distinct</source>
        <translation>размещено: %L1, разных: %L2</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Грани</translation>
    </message>
    <message>
        <source>Not meshed</source>
        <translation>Без сетки</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Треугольники</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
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
        <translation>Здесь нет плоскости, оси или центра для привязки.</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>Не удаётся сохранить %1: %2.</translation>
    </message>
    <message>
        <source>Save Picture…</source>
        <translation>Сохранить изображение…</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture…</source>
        <translation>&amp;Копировать изображение…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Review</source>
        <translation>&amp;Сохранить обзор</translation>
    </message>
    <message>
        <source>Save Review &amp;As…</source>
        <translation>С&amp;охранить обзор как…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Export &amp;Dimensions as CSV…</source>
        <translation>Экс&amp;порт размеров в CSV…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>О&amp;ткрыть…</translation>
    </message>
    <message>
        <source>Add to Sce&amp;ne…</source>
        <translation>&amp;Добавить в сцену…</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>Отк&amp;рыть пример</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>П&amp;ерезагрузить</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding…</source>
        <translation>Откр&amp;ыть в другой кодировке…</translation>
    </message>
    <message>
        <source>Reopen with &amp;Unit…</source>
        <translation>Открыт&amp;ь в других единицах…</translation>
    </message>
    <message>
        <source>Nex&amp;t Model in Folder</source>
        <translation>С&amp;ледующая модель в папке</translation>
    </message>
    <message>
        <source>Prev&amp;ious Model in Folder</source>
        <translation>Предыд&amp;ущая модель в папке</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>Следу&amp;ющая вкладка</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>Предыду&amp;щая вкладка</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
</context>
<context>
    <name>FrameTool</name>
    <message>
        <source>Frame of Reference</source>
        <translation>Система координат</translation>
    </message>
    <message>
        <source>Flip Z</source>
        <translation>Обратить Z</translation>
    </message>
    <message>
        <source>Turn X</source>
        <translation>Повернуть X</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>That runs along Z. Pick something across it.</source>
        <translation>Это идёт вдоль Z. Выберите что-нибудь поперёк.</translation>
    </message>
    <message>
        <source>Click the corner or the hole that is to be the origin  ·  Esc to finish</source>
        <translation>Щёлкните угол или отверстие для начала координат  ·  Esc — завершить</translation>
    </message>
    <message>
        <source>Click a face, an edge or a point for Z, or close the tool to keep the axes</source>
        <translation>Щёлкните грань, ребро или точку для Z либо закройте инструмент, чтобы оставить оси</translation>
    </message>
    <message>
        <source>Click a face, an edge or a point for X, or close the tool to keep it</source>
        <translation>Щёлкните грань, ребро или точку для X либо закройте инструмент, чтобы оставить её</translation>
    </message>
</context>
<context>
    <name>LayersTool</name>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Choose how each layer shows  ·  Select parts to put them on a new one  ·  Esc to finish</source>
        <translation>Задайте вид каждого слоя  ·  Выберите детали для нового слоя  ·  Esc — завершить</translation>
    </message>
    <message>
        <source>This model has no layers yet.</source>
        <translation>В этой модели пока нет слоёв.</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>Не показано ещё: %L1.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>New from Selection</source>
        <translation>Создать из выбранного</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Показать всё</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Видимый</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Полупрозрачный</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заблокирован</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыт</translation>
    </message>
</context>
<context>
    <name>LensTool</name>
    <message>
        <source>Detail Lens</source>
        <translation>Лупа</translation>
    </message>
    <message>
        <source>Click the place to magnify  ·  Esc keeps the lens</source>
        <translation>Щёлкните место для увеличения  ·  Esc сохраняет лупу</translation>
    </message>
    <message>
        <source>Click the place to magnify.</source>
        <translation>Щёлкните место для увеличения.</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>Увеличение</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Круглая</translation>
    </message>
    <message>
        <source>Add Another</source>
        <translation>Ещё одна</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>LightsTool</name>
    <message>
        <source>Lights</source>
        <translation>Освещение</translation>
    </message>
    <message>
        <source>Choose a preset, or edit the lights one by one  ·  Esc to finish</source>
        <translation>Выберите набор или настройте источники по одному  ·  Esc — завершить</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Студия</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>От камеры</translation>
    </message>
    <message>
        <source>Three-Point</source>
        <translation>Трёхточечное</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Прожектор</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Своё</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Рассеянный</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>Удалённый</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точечный</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белый</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Тёплый</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Холодный</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Янтарный</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>Width of the beam</source>
        <translation>Ширина луча</translation>
    </message>
    <message>
        <source>Fading with distance</source>
        <translation>Затухание с расстоянием</translation>
    </message>
    <message>
        <source>Follows the camera</source>
        <translation>Следует за камерой</translation>
    </message>
    <message>
        <source>Shine from Here</source>
        <translation>Светить отсюда</translation>
    </message>
    <message>
        <source>From the left or right</source>
        <translation>Слева или справа</translation>
    </message>
    <message>
        <source>From below or above</source>
        <translation>Снизу или сверху</translation>
    </message>
</context>
<context>
    <name>MarkupTool</name>
    <message>
        <source>Drag to draw  ·  It belongs to this view, which is added to the named ones  ·  Esc to finish</source>
        <translation>Тяните, чтобы рисовать  ·  Пометка относится к этому виду, он будет сохранён  ·  Esc — завершить</translation>
    </message>
    <message>
        <source>Click the model to fix a note to it, and type  ·  Drag a note to move it  ·  Esc to finish</source>
        <translation>Щёлкните модель, чтобы прикрепить заметку, и введите текст  ·  Заметку можно перетащить  ·  Esc — завершить</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Пометки</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Рисовать</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Облако</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>От руки</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>Заметка %1</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>Изменить заметку</translation>
    </message>
    <message>
        <source>Clear This View</source>
        <translation>Очистить этот вид</translation>
    </message>
    <message>
        <source>Clear Markup</source>
        <translation>Стереть пометки</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>Добавить заметку</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Вид %1</translation>
    </message>
    <message>
        <source>Add Markup</source>
        <translation>Добавить пометку</translation>
    </message>
</context>
<context>
    <name>MateTool</name>
    <message>
        <source>Mate</source>
        <translation>Сопрячь</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Обратить</translation>
    </message>
    <message>
        <source>That is on the part that moves. Click another part.</source>
        <translation>Это на перемещаемой детали. Щёлкните другую.</translation>
    </message>
    <message>
        <source>A flat face mates with a flat face, an axis with an axis, and a point with a point.</source>
        <translation>Плоская грань сопрягается с плоской гранью, ось с осью, точка с точкой.</translation>
    </message>
    <message>
        <source>Click a flat face, a round one or a point on the part that is to move  ·  Esc to finish</source>
        <translation>Щёлкните плоскую или круглую грань либо точку перемещаемой детали  ·  Esc — завершить</translation>
    </message>
    <message>
        <source>Click what it is to meet  ·  Esc to go back</source>
        <translation>Щёлкните то, с чем её совместить  ·  Esc — назад</translation>
    </message>
</context>
<context>
    <name>MeasureTool</name>
    <message>
        <source>Click a face, edge or vertex  ·  Double-click a part  ·  Hold Shift to snap to points  ·  Esc to finish</source>
        <translation>Щёлкните грань, ребро или вершину  ·  Двойной щелчок — деталь  ·  Shift — привязка к точкам  ·  Esc — завершить</translation>
    </message>
    <message>
        <source>Click a second thing for the distance and the angle  ·  Enter to pin  ·  Esc to start again</source>
        <translation>Щёлкните второй объект для расстояния и угла  ·  Enter — закрепить  ·  Esc — заново</translation>
    </message>
    <message>
        <source>Click to start again  ·  Ctrl-click to add more, for a sum or a pitch circle  ·  Enter to pin</source>
        <translation>Щелчок — заново  ·  Ctrl+щелчок — добавить для суммы или окружности центров  ·  Enter — закрепить</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Измерить</translation>
    </message>
    <message>
        <source>Click one thing for its size, and a second for the distance between them.</source>
        <translation>Щёлкните объект, чтобы узнать размер, и второй, чтобы узнать расстояние.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Измерение…</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Единицы</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Знаков после запятой</translation>
    </message>
    <message>
        <source>Pin Dimension</source>
        <translation>Закрепить размер</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Measured where you have moved it.</source>
        <translation>Измерено там, куда вы это переместили.</translation>
    </message>
    <message>
        <source>Working out the exact values…</source>
        <translation>Вычисление точных значений…</translation>
    </message>
    <message>
        <source>Values marked ≈ are not exact, since %1.</source>
        <translation>Значения со знаком ≈ неточны: %1.</translation>
    </message>
    <message>
        <source>Hidden parts count too.</source>
        <translation>Скрытые детали тоже учтены.</translation>
    </message>
    <message>
        <source>It is no closed solid, so it has no volume and no mass.</source>
        <translation>Это не замкнутое тело, поэтому у него нет объёма и массы.</translation>
    </message>
    <message>
        <source>Choose a material to get the mass and the inertia.</source>
        <translation>Выберите материал, чтобы получить массу и моменты инерции.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Сталь</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <translation>Нержавеющая сталь</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>Чугун</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Алюминий</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>Титан</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Медь</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Латунь</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Бронза</translation>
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
        <translation>Нейлон</translation>
    </message>
    <message>
        <source>Polycarbonate</source>
        <translation>Поликарбонат</translation>
    </message>
    <message>
        <source>POM</source>
        <translation>POM</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Резина</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Стекло</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
</context>
<context>
    <name>MouseHabits</name>
    <message>
        <source>Click to select  ·  Drag to orbit  ·  Right-drag to pan  ·  Scroll to zoom  ·  M to measure</source>
        <translation>Щелчок — выбор  ·  Перетаскивание — вращение  ·  Правая кнопка — сдвиг  ·  Колесо — масштаб  ·  M — измерить</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Ctrl to pan  ·  with Shift to zoom</source>
        <translation>Средняя кнопка — вращение  ·  с Ctrl — сдвиг  ·  с Shift — масштаб</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  hold a second button to orbit  ·  tap it to zoom</source>
        <translation>Средняя кнопка — сдвиг  ·  удерживать вторую — вращение  ·  щёлкнуть ею — масштаб</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Shift or the right button to pan  ·  with Ctrl or the left to zoom</source>
        <translation>Средняя кнопка — вращение  ·  с Shift или правой — сдвиг  ·  с Ctrl или левой — масштаб</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  with Shift to orbit  ·  Scroll to zoom</source>
        <translation>Средняя кнопка — сдвиг  ·  с Shift — вращение  ·  Колесо — масштаб</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  hold a second button to orbit  ·  Scroll to zoom</source>
        <translation>Средняя кнопка — сдвиг  ·  удерживать вторую — вращение  ·  Колесо — масштаб</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Shift to pan  ·  with Ctrl to zoom</source>
        <translation>Средняя кнопка — вращение  ·  с Shift — сдвиг  ·  с Ctrl — масштаб</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <translation>Тачпад</translation>
    </message>
    <message>
        <source>Drag to orbit  ·  Two fingers to pan  ·  Pinch, or two fingers with Ctrl, to zoom</source>
        <translation>Перетаскивание — вращение  ·  Два пальца — сдвиг  ·  Щипок или два пальца с Ctrl — масштаб</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Click a part, or choose an assembly in the tree.</source>
        <translation>Щёлкните деталь или выберите сборку в дереве.</translation>
    </message>
    <message>
        <source>%L1 parts</source>
        <translation>Деталей: %L1</translation>
    </message>
    <message>
        <source>Its origin has moved by %1.</source>
        <translation>Начало координат смещено на %1.</translation>
    </message>
    <message>
        <source>the axis</source>
        <translation>оси</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Вдоль %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Вокруг %1</translation>
    </message>
    <message>
        <source>Pick Axis</source>
        <translation>Выбрать ось</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Свободно</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Steps when dragging</source>
        <translation>Шаг при перетаскивании</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>A point has no direction. Click a pin, a hole, an edge or a face.</source>
        <translation>У точки нет направления. Щёлкните штифт, отверстие, ребро или грань.</translation>
    </message>
    <message>
        <source>Click the pin, hole or edge to turn about  ·  Esc to go back</source>
        <translation>Щёлкните штифт, отверстие или ребро для оси поворота  ·  Esc — назад</translation>
    </message>
    <message>
        <source>Click the part to move  ·  Esc to finish</source>
        <translation>Щёлкните перемещаемую деталь  ·  Esc — завершить</translation>
    </message>
    <message>
        <source>Drag an arrow or a ring, or type an amount  ·  Backspace takes the assembly above  ·  Esc to finish</source>
        <translation>Тяните стрелку или кольцо либо введите значение  ·  Backspace — сборка уровнем выше  ·  Esc — завершить</translation>
    </message>
</context>
<context>
    <name>OpenDialog</name>
    <message>
        <source>Review (%1)</source>
        <translation>Обзор (%1)</translation>
    </message>
    <message>
        <source>All models (%1)</source>
        <translation>Все модели (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>&amp;Unit of the file:</source>
        <translation>&amp;Единица файла:</translation>
    </message>
    <message>
        <source>Open them in one &amp;scene</source>
        <translation>&amp;Открыть в одной сцене</translation>
    </message>
    <message>
        <source>As is usual for the format</source>
        <translation>Как принято в формате</translation>
    </message>
</context>
<context>
    <name>OptionTexts</name>
    <message>
        <source>Millimetres</source>
        <translation>Миллиметры</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Сантиметры</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Метры</translation>
    </message>
    <message>
        <source>Micrometres</source>
        <translation>Микрометры</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Дюймы</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Футы</translation>
    </message>
    <message>
        <source>Tenths of an inch</source>
        <translation>Десятые дюйма</translation>
    </message>
    <message>
        <source>Import and Export Options</source>
        <translation>Параметры импорта и экспорта</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>As is usual for the format</source>
        <translation>Как принято в формате</translation>
    </message>
    <message>
        <source>&amp;Unit of files that state none:</source>
        <translation>&amp;Единица для файлов без указания:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
</context>
<context>
    <name>OutlineSelect</name>
    <message>
        <source>Drag to the right for what the box encloses, or to the left for all that it touches</source>
        <translation>Тяните вправо для охваченного рамкой, влево — для всего задетого</translation>
    </message>
    <message>
        <source>Draw around what you want</source>
        <translation>Обведите нужное</translation>
    </message>
    <message>
        <source>Draw across what you want</source>
        <translation>Проведите через нужное</translation>
    </message>
    <message>
        <source>%1  ·  Ctrl adds  ·  Esc to cancel</source>
        <translation>%1  ·  Ctrl добавляет  ·  Esc — отмена</translation>
    </message>
</context>
<context>
    <name>PaperCommands</name>
    <message>
        <source>There is no such layout.</source>
        <translation>Такого листа нет.</translation>
    </message>
    <message>
        <source>Export as Drawin&amp;g…</source>
        <translation>&amp;Экспорт чертежа…</translation>
    </message>
    <message>
        <source>Export Outline o&amp;f Face or Section…</source>
        <translation>Э&amp;кспорт контура грани или сечения…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>Next Layout</source>
        <translation>Следующий лист</translation>
    </message>
</context>
<context>
    <name>PluginList</name>
    <message>
        <source>Plugins</source>
        <translation>Модули</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Модуль</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Читает</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Пишет</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Plugins are looked for in:
%1</source>
        <translation>Модули ищутся в:
%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Используется</translation>
    </message>
    <message>
        <source>Only names %1</source>
        <translation>Только распознаёт %1</translation>
    </message>
    <message>
        <source>Not in use: %1.</source>
        <translation>Не используется: %1.</translation>
    </message>
</context>
<context>
    <name>PmiTool</name>
    <message>
        <source>Choose an annotation to see its faces, or click a face to see its annotations  ·  Esc to finish</source>
        <translation>Выберите аннотацию, чтобы увидеть её грани, или грань, чтобы увидеть аннотации  ·  Esc — завершить</translation>
    </message>
    <message>
        <source>PMI</source>
        <translation>PMI</translation>
    </message>
    <message>
        <source>This model has no dimensions, tolerances or notes from its author.</source>
        <translation>В этой модели нет авторских размеров, допусков или примечаний.</translation>
    </message>
    <message>
        <source>Show the annotations</source>
        <translation>Показывать аннотации</translation>
    </message>
    <message>
        <source>Show PMI</source>
        <translation>Показать PMI</translation>
    </message>
    <message>
        <source>Hide PMI</source>
        <translation>Скрыть PMI</translation>
    </message>
    <message>
        <source>Values are in millimetres and degrees.</source>
        <translation>Значения в миллиметрах и градусах.</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Аннотации</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>As is usual for the format</source>
        <translation>Как принято в формате</translation>
    </message>
    <message>
        <source>This bears on formats that state no unit, such as STL, OBJ and PLY.</source>
        <translation>Это касается форматов без единиц, например STL, OBJ и PLY.</translation>
    </message>
    <message>
        <source>&amp;Unit of the file:</source>
        <translation>&amp;Единица файла:</translation>
    </message>
    <message>
        <source>&amp;Draw:</source>
        <translation>&amp;Чертить:</translation>
    </message>
    <message>
        <source>This view</source>
        <translation>Этот вид</translation>
    </message>
    <message>
        <source>Four views with sizes, in first-angle projection</source>
        <translation>Четыре вида с размерами, проекция по первому углу</translation>
    </message>
    <message>
        <source>Four views with sizes, in third-angle projection</source>
        <translation>Четыре вида с размерами, проекция по третьему углу</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Бумага:</translation>
    </message>
    <message>
        <source>P&amp;ortrait</source>
        <translation>&amp;Книжная</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>&amp;Масштаб:</translation>
    </message>
    <message>
        <source>Fit the paper</source>
        <translation>По размеру листа</translation>
    </message>
    <message>
        <source>As the window frames it</source>
        <translation>Как в окне</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>&amp;Прозрачный фон</translation>
    </message>
    <message>
        <source>&amp;Width in pixels:</source>
        <translation>&amp;Ширина в пикселях:</translation>
    </message>
    <message>
        <source>Height:</source>
        <translation>Высота:</translation>
    </message>
</context>
<context>
    <name>ReportMaker</name>
    <message>
        <source>%1  ·  %2  ·  Page %3 of %4</source>
        <translation>%1  ·  %2  ·  Стр. %3 из %4</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Величина</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>%1 (moved)</source>
        <translation>%1 (перемещено)</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Измерения</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
</context>
<context>
    <name>ReviewCommands</name>
    <message>
        <source>Compare &amp;with a File…</source>
        <translation>&amp;Сравнить с файлом…</translation>
    </message>
    <message>
        <source>&amp;Markup</source>
        <translation>&amp;Пометки</translation>
    </message>
    <message>
        <source>&amp;PMI</source>
        <translation>&amp;PMI</translation>
    </message>
    <message>
        <source>Export Findings as &amp;CSV…</source>
        <translation>&amp;Экспорт результатов в CSV…</translation>
    </message>
    <message>
        <source>Export &amp;Report as PDF…</source>
        <translation>Э&amp;кспорт отчёта в PDF…</translation>
    </message>
</context>
<context>
    <name>SectionTool</name>
    <message>
        <source>Section</source>
        <translation>Сечение</translation>
    </message>
    <message>
        <source>Whole section</source>
        <translation>Всё сечение</translation>
    </message>
    <message>
        <source>Cut area</source>
        <translation>Площадь сечения</translation>
    </message>
    <message>
        <source>No solid is cut</source>
        <translation>Ни одно тело не рассечено</translation>
    </message>
    <message>
        <source>Hatch the caps</source>
        <translation>Штриховать срезы</translation>
    </message>
    <message>
        <source>Add Plane</source>
        <translation>Ещё плоскость</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Удалить все</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>Плоскость %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Обратить</translation>
    </message>
    <message>
        <source>Look At</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>The three points lie in a line. Pick another.</source>
        <translation>Три точки лежат на одной прямой. Выберите другую.</translation>
    </message>
    <message>
        <source>Drag an arrow to size the box, or a ring to turn it  ·  Esc keeps the section</source>
        <translation>Стрелка меняет размер рамки, кольцо поворачивает её  ·  Esc сохраняет сечение</translation>
    </message>
    <message numerus="yes">
        <source>Click %n more point(s) for the plane  ·  Esc to go back</source>
        <translation>
            <numerusform>Укажите ещё %n точку для плоскости  ·  Esc — назад</numerusform>
            <numerusform>Укажите ещё %n точки для плоскости  ·  Esc — назад</numerusform>
            <numerusform>Укажите ещё %n точек для плоскости  ·  Esc — назад</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag the arrow or a ring  ·  Click a face, a hole or three points to cut there  ·  Esc keeps the section</source>
        <translation>Тяните стрелку или кольцо  ·  Щёлкните грань, отверстие или три точки  ·  Esc сохраняет сечение</translation>
    </message>
</context>
<context>
    <name>SelectCommands</name>
    <message>
        <source>&amp;Anything</source>
        <translation>&amp;Любое</translation>
    </message>
    <message>
        <source>A&amp;ssemblies</source>
        <translation>&amp;Сборки</translation>
    </message>
    <message>
        <source>&amp;Parts</source>
        <translation>&amp;Детали</translation>
    </message>
    <message>
        <source>&amp;Faces</source>
        <translation>&amp;Грани</translation>
    </message>
    <message>
        <source>&amp;Edges</source>
        <translation>&amp;Рёбра</translation>
    </message>
    <message>
        <source>&amp;Vertices</source>
        <translation>&amp;Вершины</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>&amp;Фильтр</translation>
    </message>
    <message>
        <source>By &amp;Box</source>
        <translation>Р&amp;амкой</translation>
    </message>
    <message>
        <source>By &amp;Lasso</source>
        <translation>Ласс&amp;о</translation>
    </message>
    <message>
        <source>By F&amp;ence</source>
        <translation>Л&amp;инией</translation>
    </message>
    <message>
        <source>By &amp;Volume</source>
        <translation>О&amp;бъёмом</translation>
    </message>
    <message>
        <source>Select Pare&amp;nt</source>
        <translation>В&amp;ыбрать родителя</translation>
    </message>
    <message>
        <source>Select Be&amp;hind</source>
        <translation>Выбра&amp;ть позади</translation>
    </message>
    <message>
        <source>Select All &amp;Occurrences</source>
        <translation>Выбрат&amp;ь все вхождения</translation>
    </message>
    <message>
        <source>Select Same &amp;Colour</source>
        <translation>Выбрать того &amp;же цвета</translation>
    </message>
    <message>
        <source>Select All That &amp;Touch</source>
        <translation>Выбрать со&amp;прикасающееся</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выбрать вс&amp;ё</translation>
    </message>
    <message>
        <source>Cancel or &amp;Deselect</source>
        <translation>От&amp;менить или снять выбор</translation>
    </message>
    <message>
        <source>&amp;Find in Model</source>
        <translation>&amp;Найти в модели</translation>
    </message>
</context>
<context>
    <name>SettingsCommands</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Как в системе</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (машинный перевод)</translation>
    </message>
    <message>
        <source>The language changes when Trammel next starts.</source>
        <translation>Язык изменится при следующем запуске Trammel.</translation>
    </message>
    <message>
        <source>Side &amp;Panels</source>
        <translation>&amp;Боковые панели</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>&amp;Фон</translation>
    </message>
    <message>
        <source>As the &amp;Theme</source>
        <translation>К&amp;ак в теме</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Светлый</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмный</translation>
    </message>
    <message>
        <source>&amp;Sky</source>
        <translation>&amp;Небо</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>Б&amp;елый</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>&amp;Чёрный</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Те&amp;ма</translation>
    </message>
    <message>
        <source>&amp;Mouse</source>
        <translation>М&amp;ышь</translation>
    </message>
    <message>
        <source>&amp;Orbit</source>
        <translation>&amp;Вращение</translation>
    </message>
    <message>
        <source>&amp;Turntable</source>
        <translation>&amp;Поворотный стол</translation>
    </message>
    <message>
        <source>&amp;Free</source>
        <translation>Св&amp;ободно</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>Е&amp;диница</translation>
    </message>
    <message>
        <source>&amp;Millimetres</source>
        <translation>М&amp;иллиметры</translation>
    </message>
    <message>
        <source>&amp;Centimetres</source>
        <translation>Сантимет&amp;ры</translation>
    </message>
    <message>
        <source>M&amp;etres</source>
        <translation>&amp;Метры</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>Д&amp;юймы</translation>
    </message>
    <message>
        <source>&amp;Decimals</source>
        <translation>&amp;Знаков после запятой</translation>
    </message>
    <message>
        <source>&amp;Frame Time in Motion</source>
        <translation>Время кадра в дви&amp;жении</translation>
    </message>
    <message>
        <source>16 ms, Smoothest</source>
        <translation>16 мс, плавнее всего</translation>
    </message>
    <message>
        <source>33 ms</source>
        <translation>33 мс</translation>
    </message>
    <message>
        <source>100 ms, Most Detail</source>
        <translation>100 мс, подробнее всего</translation>
    </message>
    <message>
        <source>&amp;Video Memory</source>
        <translation>Видеопамят&amp;ь</translation>
    </message>
    <message>
        <source>256 MB</source>
        <translation>256 МБ</translation>
    </message>
    <message>
        <source>1 GB</source>
        <translation>1 ГБ</translation>
    </message>
    <message>
        <source>4 GB</source>
        <translation>4 ГБ</translation>
    </message>
    <message>
        <source>Mesh &amp;Quality</source>
        <translation>&amp;Качество сетки</translation>
    </message>
    <message>
        <source>&amp;Coarse</source>
        <translation>&amp;Грубое</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Обычное</translation>
    </message>
    <message>
        <source>&amp;Fine</source>
        <translation>&amp;Точное</translation>
    </message>
    <message>
        <source>&amp;Import and Export Options…</source>
        <translation>Параметры импорта и &amp;экспорта…</translation>
    </message>
    <message>
        <source>&amp;Plugins…</source>
        <translation>Мод&amp;ули…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>Сочетания к&amp;лавиш…</translation>
    </message>
    <message>
        <source>&amp;Reset Settings…</source>
        <translation>Сбросить настро&amp;йки…</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Найти команду…</translation>
    </message>
    <message>
        <source>&amp;About Trammel</source>
        <translation>О &amp;Trammel</translation>
    </message>
</context>
<context>
    <name>SheetDrawer</name>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Scale, but for the isometric</source>
        <translation>Масштаб, кроме изометрии</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Проекция</translation>
    </message>
    <message>
        <source>Third angle</source>
        <translation>Третий угол</translation>
    </message>
    <message>
        <source>First angle</source>
        <translation>Первый угол</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Нет</translation>
    </message>
    <message>
        <source>&amp;Reset All</source>
        <translation>&amp;Сбросить все</translation>
    </message>
    <message>
        <source>New keys:</source>
        <translation>Новые клавиши:</translation>
    </message>
    <message>
        <source>They are taken from “%1”.</source>
        <translation>Они сняты с команды «%1».</translation>
    </message>
</context>
<context>
    <name>Snaps</name>
    <message>
        <source>Vertex</source>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Пересечение</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Середина</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>Квадрант</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Ось</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>On edge</source>
        <translation>На ребре</translation>
    </message>
    <message>
        <source>On face</source>
        <translation>На грани</translation>
    </message>
</context>
<context>
    <name>StagingCommands</name>
    <message>
        <source>Obliq&amp;ue</source>
        <translation>&amp;Косоугольная</translation>
    </message>
    <message>
        <source>Ca&amp;valier</source>
        <translation>К&amp;авальерная</translation>
    </message>
    <message>
        <source>Ca&amp;binet</source>
        <translation>Ка&amp;бинетная</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Выкл.</translation>
    </message>
    <message>
        <source>&amp;Anaglyph, Red and Cyan</source>
        <translation>А&amp;наглиф, красно-голубой</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>&amp;Рядом</translation>
    </message>
    <message>
        <source>St&amp;ereo</source>
        <translation>&amp;Стерео</translation>
    </message>
    <message>
        <source>Ray Trace&amp;d</source>
        <translation>&amp;Трассировка лучей</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>С&amp;лои</translation>
    </message>
    <message>
        <source>L&amp;ights</source>
        <translation>&amp;Освещение</translation>
    </message>
    <message>
        <source>Detail &amp;Lens</source>
        <translation>Л&amp;упа</translation>
    </message>
    <message>
        <source>&amp;Console</source>
        <translation>Консол&amp;ь</translation>
    </message>
    <message>
        <source>&amp;Run Script…</source>
        <translation>В&amp;ыполнить сценарий…</translation>
    </message>
    <message>
        <source>&amp;New Empty Scene</source>
        <translation>Нова&amp;я пустая сцена</translation>
    </message>
</context>
<context>
    <name>StudyTool</name>
    <message>
        <source>Up and Down in the list step through the findings  ·  Esc to see all again</source>
        <translation>Вверх и вниз в списке перебирают результаты  ·  Esc снова показывает всё</translation>
    </message>
    <message>
        <source>Choose a finding to go to it  ·  Enter to add the study to the review  ·  Esc to finish</source>
        <translation>Выберите результат, чтобы перейти к нему  ·  Enter добавляет анализ в обзор  ·  Esc — завершить</translation>
    </message>
    <message>
        <source>Best Fit</source>
        <translation>Совместить</translation>
    </message>
    <message>
        <source>Align by Features</source>
        <translation>По элементам</translation>
    </message>
    <message>
        <source>Working…  %1%</source>
        <translation>Выполняется…  %1%</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Take the selection</source>
        <translation>Взять выбранное</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>Все остальные</translation>
    </message>
    <message>
        <source>%L1 chosen</source>
        <translation>Выбрано: %L1</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Старая</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>The first file</source>
        <translation>Первый файл</translation>
    </message>
    <message>
        <source>All in sight</source>
        <translation>Всё видимое</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новая</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Относительно</translation>
    </message>
    <message>
        <source>The second file</source>
        <translation>Второй файл</translation>
    </message>
    <message>
        <source>Each other</source>
        <translation>Друг друга</translation>
    </message>
    <message>
        <source>Colours up to</source>
        <translation>Шкала до</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Рядом</translation>
    </message>
    <message>
        <source>Indent by assembly</source>
        <translation>С отступами по сборкам</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>Разнести</translation>
    </message>
    <message>
        <source>Towards me</source>
        <translation>На меня</translation>
    </message>
    <message>
        <source>By the selected face</source>
        <translation>По выбранной грани</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Извлечение</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Верх</translation>
    </message>
    <message>
        <source>Within the tolerance</source>
        <translation>В пределах допуска</translation>
    </message>
    <message>
        <source>Undercut</source>
        <translation>Поднутрение</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Нет значения</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Плоско</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>  ·  The first %L1 are listed, and the CSV file has all.</source>
        <translation>  ·  Показаны первые %L1, в файле CSV есть все.</translation>
    </message>
    <message>
        <source>Keep Study</source>
        <translation>Сохранить анализ</translation>
    </message>
</context>
<context>
    <name>ToolCommands</name>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Измерить</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>&amp;Сечение</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>&amp;Переместить</translation>
    </message>
    <message>
        <source>&amp;Explode</source>
        <translation>&amp;Разнести</translation>
    </message>
    <message>
        <source>M&amp;ate</source>
        <translation>С&amp;опрячь</translation>
    </message>
    <message>
        <source>&amp;Frame of Reference</source>
        <translation>Сис&amp;тема координат</translation>
    </message>
    <message>
        <source>Leave &amp;Uncut</source>
        <translation>&amp;Не рассекать</translation>
    </message>
    <message>
        <source>Leave Uncut</source>
        <translation>Не рассекать</translation>
    </message>
    <message>
        <source>&amp;Remove Section</source>
        <translation>&amp;Убрать сечение</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>Убрать сечение</translation>
    </message>
    <message>
        <source>Reset All &amp;Positions</source>
        <translation>С&amp;бросить все положения</translation>
    </message>
    <message>
        <source>Reset All Positions</source>
        <translation>Сбросить все положения</translation>
    </message>
    <message>
        <source>S&amp;nap To</source>
        <translation>При&amp;вязка</translation>
    </message>
</context>
<context>
    <name>TreeCommands</name>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Переименовать…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>Gr&amp;oup</source>
        <translation>&amp;Сгруппировать</translation>
    </message>
    <message>
        <source>&amp;Move into the Last Selected</source>
        <translation>П&amp;ереместить в последнее выбранное</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Put on &amp;Layer…</source>
        <translation>П&amp;оместить на слой…</translation>
    </message>
    <message>
        <source>Ta&amp;ke off Layer…</source>
        <translation>У&amp;брать со слоя…</translation>
    </message>
    <message>
        <source>The tree stays as it is: %1.</source>
        <translation>Дерево не изменено: %1.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Сгруппировать</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>cm</source>
        <translation>см</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>in</source>
        <translation>дюйм</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>lb</source>
        <translation>фунт</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>кг</translation>
    </message>
    <message>
        <source>g</source>
        <translation>г</translation>
    </message>
    <message>
        <source>%1 (moved)</source>
        <translation>%1 (перемещено)</translation>
    </message>
    <message>
        <source>Total length</source>
        <translation>Общая длина</translation>
    </message>
    <message>
        <source>Total area</source>
        <translation>Общая площадь</translation>
    </message>
    <message>
        <source>Picked pieces</source>
        <translation>Выбранные части</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Диаметр</translation>
    </message>
    <message>
        <source>Major radius</source>
        <translation>Большой радиус</translation>
    </message>
    <message>
        <source>Minor radius</source>
        <translation>Малый радиус</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Нормаль</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Объём</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Масса</translation>
    </message>
    <message>
        <source>Centre of gravity</source>
        <translation>Центр тяжести</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>Центр объёма</translation>
    </message>
    <message>
        <source>Principal inertia</source>
        <translation>Главные моменты инерции</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Габариты</translation>
    </message>
    <message>
        <source>Tightest box</source>
        <translation>Наименьшие габариты</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>Наименьшее расстояние</translation>
    </message>
    <message>
        <source>Along X, Y, Z</source>
        <translation>По X, Y, Z</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Normal distance</source>
        <translation>Расстояние по нормали</translation>
    </message>
    <message>
        <source>Centre distance</source>
        <translation>Межцентровое расстояние</translation>
    </message>
    <message>
        <source>Near sides</source>
        <translation>Ближние стороны</translation>
    </message>
    <message>
        <source>Far sides</source>
        <translation>Дальние стороны</translation>
    </message>
    <message>
        <source>Pitch circle</source>
        <translation>Окружность центров</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Straight edge</source>
        <translation>Прямое ребро</translation>
    </message>
    <message>
        <source>Circular edge</source>
        <translation>Круговое ребро</translation>
    </message>
    <message>
        <source>Elliptical edge</source>
        <translation>Эллиптическое ребро</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>Planar face</source>
        <translation>Плоская грань</translation>
    </message>
    <message>
        <source>Cylindrical face</source>
        <translation>Цилиндрическая грань</translation>
    </message>
    <message>
        <source>Conical face</source>
        <translation>Коническая грань</translation>
    </message>
    <message>
        <source>Spherical face</source>
        <translation>Сферическая грань</translation>
    </message>
    <message>
        <source>Toroidal face</source>
        <translation>Тороидальная грань</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Поверхность</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Целиком</translation>
    </message>
    <message>
        <source>Two picks</source>
        <translation>Два объекта</translation>
    </message>
    <message>
        <source>Three points</source>
        <translation>Три точки</translation>
    </message>
    <message>
        <source>Several picks</source>
        <translation>Несколько объектов</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>&amp;Fit All</source>
        <translation>&amp;Вписать всё</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>В&amp;писать выбранное</translation>
    </message>
    <message>
        <source>&amp;Zoom to Box</source>
        <translation>&amp;Увеличить рамкой</translation>
    </message>
    <message>
        <source>Zoom I&amp;n</source>
        <translation>П&amp;риблизить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Отдалить</translation>
    </message>
    <message>
        <source>&amp;Isometric View</source>
        <translation>&amp;Изометрия</translation>
    </message>
    <message>
        <source>F&amp;ront View</source>
        <translation>Ви&amp;д спереди</translation>
    </message>
    <message>
        <source>&amp;Back View</source>
        <translation>Вид &amp;сзади</translation>
    </message>
    <message>
        <source>&amp;Left View</source>
        <translation>Вид с&amp;лева</translation>
    </message>
    <message>
        <source>Ri&amp;ght View</source>
        <translation>Вид спр&amp;ава</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>Вид св&amp;ерху</translation>
    </message>
    <message>
        <source>Botto&amp;m View</source>
        <translation>Вид с&amp;низу</translation>
    </message>
    <message>
        <source>Look S&amp;quare at Face</source>
        <translation>С&amp;мотреть по нормали к грани</translation>
    </message>
    <message>
        <source>Ma&amp;ke Face the Front</source>
        <translation>Сдела&amp;ть грань передней</translation>
    </message>
    <message>
        <source>Roll Left</source>
        <translation>Повернуть влево</translation>
    </message>
    <message>
        <source>Roll Right</source>
        <translation>Повернуть вправо</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>Про&amp;гулка</translation>
    </message>
    <message>
        <source>&amp;Add Named View…</source>
        <translation>До&amp;бавить именованный вид…</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Вид %1</translation>
    </message>
    <message>
        <source>Pla&amp;y Named Views</source>
        <translation>По&amp;казать виды по очереди</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>&amp;Перспектива</translation>
    </message>
    <message>
        <source>Z Is Up</source>
        <translation>Z вверх</translation>
    </message>
    <message>
        <source>Y Is Up</source>
        <translation>Y вверх</translation>
    </message>
    <message>
        <source>Shaded with &amp;Edges</source>
        <translation>Полутоновое с р&amp;ёбрами</translation>
    </message>
    <message>
        <source>&amp;Shaded</source>
        <translation>&amp;Полутоновое</translation>
    </message>
    <message>
        <source>&amp;Hidden Line</source>
        <translation>Бе&amp;з невидимых линий</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Каркас</translation>
    </message>
    <message>
        <source>&amp;Dashed Hidden Line</source>
        <translation>Невидим&amp;ые линии штрихом</translation>
    </message>
    <message>
        <source>&amp;X-Ray</source>
        <translation>&amp;Рентген</translation>
    </message>
</context>
<context>
    <name>ViewCube</name>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Сзади</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
</context>
<context>
    <name>VolumeSelect</name>
    <message>
        <source>Drag the arrows to size the box  ·  Esc keeps the selection</source>
        <translation>Тяните стрелки, чтобы изменить рамку  ·  Esc сохраняет выбор</translation>
    </message>
    <message>
        <source>Select by Volume</source>
        <translation>Выбор объёмом</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Выбрано</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Also what it only touches</source>
        <translation>Также задетое</translation>
    </message>
</context>
<context>
    <name>WalkTool</name>
    <message>
        <source>Arrow keys or scroll to walk  ·  with Shift to rise and sink  ·  Drag to look around  ·  Esc to stop</source>
        <translation>Стрелки или колесо — идти  ·  с Shift — вверх и вниз  ·  Перетаскивание — осмотреться  ·  Esc — завершить</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Clash and Clearance</source>
        <translation>Пересечения и зазоры</translation>
    </message>
    <message>
        <source>Compare Revisions</source>
        <translation>Сравнение версий</translation>
    </message>
    <message>
        <source>Wall Thickness</source>
        <translation>Толщина стенок</translation>
    </message>
    <message>
        <source>Draft and Undercuts</source>
        <translation>Уклоны и поднутрения</translation>
    </message>
    <message>
        <source>Overhangs</source>
        <translation>Нависания</translation>
    </message>
    <message>
        <source>Curvature</source>
        <translation>Кривизна</translation>
    </message>
    <message>
        <source>Zebra Stripes</source>
        <translation>Зебра</translation>
    </message>
    <message>
        <source>Model Health</source>
        <translation>Проверка модели</translation>
    </message>
    <message>
        <source>Parts List</source>
        <translation>Спецификация</translation>
    </message>
    <message>
        <source>Hole Table</source>
        <translation>Таблица отверстий</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Пересечение</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Зазор</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Касание</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Изменено</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Перемещено</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Добавлено</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Удалено</translation>
    </message>
    <message>
        <source>Too thin</source>
        <translation>Слишком тонко</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>Самая тонкая стенка</translation>
    </message>
    <message>
        <source>Undercut</source>
        <translation>Поднутрение</translation>
    </message>
    <message>
        <source>Too little draft</source>
        <translation>Малый уклон</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>Нависание</translation>
    </message>
    <message>
        <source>Tight radius</source>
        <translation>Малый радиус</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Открытые рёбра</translation>
    </message>
    <message>
        <source>Non-manifold edges</source>
        <translation>Немногообразные рёбра</translation>
    </message>
    <message>
        <source>Flipped triangles</source>
        <translation>Вывернутые треугольники</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Сборка</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Деталь</translation>
    </message>
    <message>
        <source>Through hole</source>
        <translation>Сквозное отверстие</translation>
    </message>
    <message>
        <source>Blind hole</source>
        <translation>Глухое отверстие</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Отклонение</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Толщина</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Диаметр</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Объём</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Масса</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>Мин. зазор</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Least wall</source>
        <translation>Мин. стенка</translation>
    </message>
    <message>
        <source>Least draft</source>
        <translation>Мин. уклон</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>Макс. угол</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>Мин. радиус</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Вдоль %1</translation>
    </message>
    <message>
        <source>A stripe breaks where faces meet at an angle, and bends sharply where their curvature jumps.</source>
        <translation>Полоса рвётся там, где грани сходятся под углом, и ломается при скачке кривизны.</translation>
    </message>
    <message>
        <source>Parts in sight: %L1</source>
        <translation>Видимых деталей: %L1</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Различий нет</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Ничего не найдено</translation>
    </message>
    <message>
        <source>All within the limit</source>
        <translation>Всё в пределах нормы</translation>
    </message>
    <message>
        <source>The same: %L1</source>
        <translation>Совпадает: %L1</translation>
    </message>
    <message>
        <source>Lesser ones that are not listed: %L1</source>
        <translation>Менее важных, не показано: %L1</translation>
    </message>
    <message>
        <source>   × %L1</source>
        <translation>   × %L1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Грани</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>Open the other revision into this scene, or select the two things to compare.</source>
        <translation>Откройте другую версию в этой сцене или выберите два объекта для сравнения.</translation>
    </message>
    <message>
        <source>Something that the study is about is no longer in the model.</source>
        <translation>Одного из объектов проверки больше нет в модели.</translation>
    </message>
    <message>
        <source>There are no faces in sight to study.</source>
        <translation>Нет видимых граней для проверки.</translation>
    </message>
</context>
<context>
    <name>ZoomBox</name>
    <message>
        <source>Drag a box around what you want to see  ·  Esc to cancel</source>
        <translation>Обведите рамкой то, что хотите увидеть  ·  Esc — отмена</translation>
    </message>
</context>
<context>
    <name>trammel::AttributeEditor</name>
    <message>
        <source>Back to the file&apos;s value</source>
        <translation>Вернуть значение из файла</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Сбросить: %1</translation>
    </message>
    <message>
        <source>All attributes</source>
        <translation>Все атрибуты</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Видимый</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>Edge colour</source>
        <translation>Цвет рёбер</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Толщина линий</translation>
    </message>
    <message>
        <source>Ghosted</source>
        <translation>Приглушено</translation>
    </message>
    <message>
        <source>Selectable</source>
        <translation>Выбирается</translation>
    </message>
    <message>
        <source>Pick priority</source>
        <translation>Приоритет выбора</translation>
    </message>
    <message>
        <source>Cut by sections</source>
        <translation>Рассекается</translation>
    </message>
    <message>
        <source>Line pattern</source>
        <translation>Тип линий</translation>
    </message>
    <message>
        <source>… repeats at</source>
        <translation>… период</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Металл</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Шероховатость</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Двусторонний</translation>
    </message>
    <message>
        <source>Back colour</source>
        <translation>Цвет изнанки</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Освещается</translation>
    </message>
    <message>
        <source>Face pattern</source>
        <translation>Узор граней</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Маскирует</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>Цвет линий</translation>
    </message>
    <message>
        <source>Marker colour</source>
        <translation>Цвет маркеров</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Цвет текста</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Маркер</translation>
    </message>
    <message>
        <source>Marker size</source>
        <translation>Размер маркеров</translation>
    </message>
    <message>
        <source>… in the model</source>
        <translation>… в модели</translation>
    </message>
    <message>
        <source>Show faces</source>
        <translation>Показывать грани</translation>
    </message>
    <message>
        <source>Show edges</source>
        <translation>Показывать рёбра</translation>
    </message>
    <message>
        <source>Show lines</source>
        <translation>Показывать линии</translation>
    </message>
    <message>
        <source>Show markers</source>
        <translation>Показывать маркеры</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>Показывать текст</translation>
    </message>
    <message>
        <source>Pick faces</source>
        <translation>Выбирать грани</translation>
    </message>
    <message>
        <source>Pick edges</source>
        <translation>Выбирать рёбра</translation>
    </message>
    <message>
        <source>Pick lines</source>
        <translation>Выбирать линии</translation>
    </message>
    <message>
        <source>Pick markers</source>
        <translation>Выбирать маркеры</translation>
    </message>
    <message>
        <source>Pick text</source>
        <translation>Выбирать текст</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Подсветка</translation>
    </message>
    <message>
        <source>Cap colour</source>
        <translation>Цвет среза</translation>
    </message>
    <message>
        <source>Cap pattern</source>
        <translation>Узор среза</translation>
    </message>
    <message>
        <source>Cut line colour</source>
        <translation>Цвет линии среза</translation>
    </message>
    <message>
        <source>Cut line width</source>
        <translation>Толщина линии среза</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Приоритет</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Поверх всего</translation>
    </message>
    <message>
        <source>Faces the screen</source>
        <translation>Лицом к экрану</translation>
    </message>
    <message>
        <source>Fixed size</source>
        <translation>Постоянный размер</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Окраска по</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Полосы</translation>
    </message>
    <message>
        <source>Isolines</source>
        <translation>Изолинии</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Легенда</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>Аннотация</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ничего</translation>
    </message>
    <message>
        <source>default</source>
        <translation>исходно</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>от сборки</translation>
    </message>
    <message>
        <source>style</source>
        <translation>стиль</translation>
    </message>
    <message>
        <source>local</source>
        <translation>локально</translation>
    </message>
    <message>
        <source>occurrence</source>
        <translation>вхождение</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>закреплено</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>изменено</translation>
    </message>
    <message>
        <source>Set on “%1”</source>
        <translation>Задано в «%1»</translation>
    </message>
</context>
<context>
    <name>trammel::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>All Messages</source>
        <translation>Все сообщения</translation>
    </message>
    <message>
        <source>Show All %L1</source>
        <translation>Показать все (%L1)</translation>
    </message>
</context>
<context>
    <name>trammel::CommandActions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>&amp;Выбор</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ви&amp;д</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>&amp;Отображение</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>&amp;Сценарии</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Сп&amp;равка</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.JPG *.PNG)</source>
        <translation>Изображения (*.jpg *.jpeg *.png *.JPG *.PNG)</translation>
    </message>
    <message>
        <source>Scripts (*.js)</source>
        <translation>Сценарии (*.js)</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>Percent:</source>
        <translation>Проценты:</translation>
    </message>
    <message>
        <source>WINDOWS-1252 (Western European)</source>
        <translation>WINDOWS-1252 (западноевропейская)</translation>
    </message>
    <message>
        <source>WINDOWS-1250 (Central European)</source>
        <translation>WINDOWS-1250 (центральноевропейская)</translation>
    </message>
    <message>
        <source>WINDOWS-1251 (Cyrillic)</source>
        <translation>WINDOWS-1251 (кириллица)</translation>
    </message>
    <message>
        <source>GB18030 (Simplified Chinese)</source>
        <translation>GB18030 (китайская упрощённая)</translation>
    </message>
    <message>
        <source>BIG5 (Traditional Chinese)</source>
        <translation>BIG5 (китайская традиционная)</translation>
    </message>
    <message>
        <source>CP932 (Japanese)</source>
        <translation>CP932 (японская)</translation>
    </message>
    <message>
        <source>CP949 (Korean)</source>
        <translation>CP949 (корейская)</translation>
    </message>
    <message>
        <source>The names in this file are written in:</source>
        <translation>Кодировка имён в этом файле:</translation>
    </message>
</context>
<context>
    <name>trammel::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>Введите команду</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
</context>
<context>
    <name>trammel::Console</name>
    <message>
        <source>Console</source>
        <translation>Консоль</translation>
    </message>
    <message>
        <source>Output of scripts</source>
        <translation>Вывод сценариев</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>JavaScript, such as trammel.findAll(&quot;**/*bolt*&quot;).length</source>
        <translation>JavaScript, например trammel.findAll(&quot;**/*bolt*&quot;).length</translation>
    </message>
    <message>
        <source>A script is running.</source>
        <translation>Выполняется сценарий.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Сценарий</translation>
    </message>
</context>
<context>
    <name>trammel::Document</name>
    <message>
        <source>Make Front</source>
        <translation>Сделать передней</translation>
    </message>
    <message>
        <source>Add View</source>
        <translation>Добавить вид</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>Не удаётся открыть %1: %2.</translation>
    </message>
    <message>
        <source>Reset Position</source>
        <translation>Сбросить положение</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Move in Tree</source>
        <translation>Переместить в дереве</translation>
    </message>
</context>
<context>
    <name>trammel::DocumentTab</name>
    <message>
        <source>This work was not saved when Trammel last stopped. Save it to keep it.</source>
        <translation>Эта работа не была сохранена при последнем завершении Trammel. Сохраните её, чтобы не потерять.</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>Выбрать кодировку…</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Листы</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Открывается %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Экспортируется %1</translation>
    </message>
</context>
<context>
    <name>trammel::ExportJob</name>
    <message>
        <source>Exported %1.</source>
        <translation>Экспортировано: %1.</translation>
    </message>
    <message>
        <source>Exported %1 files to %2.</source>
        <translation>Экспортировано файлов: %1, в %2.</translation>
    </message>
</context>
<context>
    <name>trammel::Inquiry</name>
    <message>
        <source>Best Fit</source>
        <translation>Совместить</translation>
    </message>
</context>
<context>
    <name>trammel::Inspector</name>
    <message>
        <source>Attributes</source>
        <translation>Атрибуты</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>Select something to inspect it.</source>
        <translation>Выберите объект, чтобы увидеть сведения.</translation>
    </message>
    <message>
        <source>The last of %L1 selected. Edits apply to all.</source>
        <translation>Последний из выбранных (%L1). Правки относятся ко всем.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
</context>
<context>
    <name>trammel::MainWindow</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>Сбросить настройки</translation>
    </message>
    <message>
        <source>Reset all settings, shortcuts and the layout of the window?</source>
        <translation>Сбросить все настройки, сочетания клавиш и компоновку окна?</translation>
    </message>
    <message>
        <source>%1 (saving)</source>
        <translation>%1 (сохраняется)</translation>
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
        <translation>Только сборки</translation>
    </message>
    <message>
        <source>Parts only</source>
        <translation>Только детали</translation>
    </message>
    <message>
        <source>Faces only</source>
        <translation>Только грани</translation>
    </message>
    <message>
        <source>Edges only</source>
        <translation>Только рёбра</translation>
    </message>
    <message>
        <source>Vertices only</source>
        <translation>Только вершины</translation>
    </message>
    <message>
        <source>%1 (Alt+0 for anything)  ·  %2</source>
        <translation>%1 (Alt+0 — любое)  ·  %2</translation>
    </message>
    <message>
        <source>The model has changed on disk. Reloading it drops your dimensions, views and moves.</source>
        <translation>Модель на диске изменилась. При перезагрузке ваши размеры, виды и перемещения пропадут.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузить</translation>
    </message>
    <message>
        <source>The model has changed on disk, and is shown as it was. %1</source>
        <translation>Модель на диске изменилась, показана прежняя. %1</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and was reloaded.</source>
        <translation>Файл %1 изменился на диске и перезагружен.</translation>
    </message>
    <message>
        <source>Model %1 of %2 in this folder</source>
        <translation>Модель %1 из %2 в этой папке</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Закрыть %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>%1 is still being exported. Stop that?</source>
        <translation>Экспорт %1 ещё идёт. Остановить?</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Несохранённая работа</translation>
    </message>
    <message>
        <source>Save your review of %1?</source>
        <translation>Сохранить обзор модели %1?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>Н&amp;е сохранять</translation>
    </message>
    <message>
        <source>Cannot make the picture: %1.</source>
        <translation>Не удаётся создать изображение: %1.</translation>
    </message>
    <message>
        <source>The mesh quality holds for models opened from now on. F5 reloads this one.</source>
        <translation>Качество сетки действует для вновь открываемых моделей. F5 перезагрузит текущую.</translation>
    </message>
    <message>
        <source>About Trammel</source>
        <translation>О Trammel</translation>
    </message>
    <message>
        <source>Trammel %1, a CAD viewer under the MIT licence.
It builds on Qt, Open CASCADE Technology, assimp and FreeType.</source>
        <translation>Trammel %1 — программа просмотра моделей САПР под лицензией MIT.
Основана на Qt, Open CASCADE Technology, assimp и FreeType.</translation>
    </message>
</context>
<context>
    <name>trammel::ProcessStack</name>
    <message>
        <source>Click to select  ·  Drag to pan  ·  Scroll to zoom  ·  M to measure</source>
        <translation>Щелчок — выбор  ·  Перетаскивание — сдвиг  ·  Колесо — масштаб  ·  M — измерить</translation>
    </message>
</context>
<context>
    <name>trammel::Reading</name>
    <message>
        <source>One pick is on the paper and another in the model, so they have no common scale.</source>
        <translation>Один объект на листе, другой в модели, поэтому у них нет общего масштаба.</translation>
    </message>
</context>
<context>
    <name>trammel::ReviewPanel</name>
    <message>
        <source>Views</source>
        <translation>Виды</translation>
    </message>
    <message>
        <source>Play the views</source>
        <translation>Показать виды по очереди</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Размеры</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Экспорт в CSV</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Export the report as PDF</source>
        <translation>Экспорт отчёта в PDF</translation>
    </message>
    <message>
        <source>Rename View</source>
        <translation>Переименовать вид</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Update from the Present View</source>
        <translation>Обновить по текущему виду</translation>
    </message>
    <message>
        <source>Update View</source>
        <translation>Обновить вид</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Reorder Views</source>
        <translation>Изменить порядок видов</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete View</source>
        <translation>Удалить вид</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Delete Dimension</source>
        <translation>Удалить размер</translation>
    </message>
    <message>
        <source>Delete Finding</source>
        <translation>Удалить результат</translation>
    </message>
</context>
<context>
    <name>trammel::Saver</name>
    <message>
        <source>Cannot keep a copy of your unsaved work: %1.</source>
        <translation>Не удаётся создать копию несохранённой работы: %1.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>Не удаётся сохранить %1: %2.</translation>
    </message>
    <message>
        <source>The review is saved, but without %1: %2. Some of its measurements will be approximate.</source>
        <translation>Обзор сохранён, но без %1: %2. Некоторые измерения будут приблизительными.</translation>
    </message>
</context>
<context>
    <name>trammel::ScriptHost</name>
    <message>
        <source>Script</source>
        <translation>Сценарий</translation>
    </message>
</context>
<context>
    <name>trammel::SourceWatcher</name>
    <message>
        <source>Keep the View</source>
        <translation>Сохранить вид</translation>
    </message>
</context>
<context>
    <name>trammel::StartPage</name>
    <message>
        <source>Open a Model…</source>
        <translation>Открыть модель…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Открыть пример</translation>
    </message>
    <message>
        <source>Drop a model here</source>
        <translation>Перетащите модель сюда</translation>
    </message>
    <message>
        <source>Trammel</source>
        <translation>Trammel</translation>
    </message>
    <message>
        <source>Open a CAD model at once, and look inside it.</source>
        <translation>Мгновенно откройте модель САПР и загляните внутрь.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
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
        <translation>Закрыть %1</translation>
    </message>
</context>
<context>
    <name>trammel::Tour</name>
    <message>
        <source>Show View</source>
        <translation>Показать вид</translation>
    </message>
</context>
<context>
    <name>trammel::TraceJob</name>
    <message>
        <source>The view cannot be ray-traced: %1.</source>
        <translation>Трассировка вида невозможна: %1.</translation>
    </message>
</context>
<context>
    <name>trammel::TreeModel</name>
    <message>
        <source>(no name)</source>
        <translation>(без имени)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>The tree stays as it is: %1.</source>
        <translation>Дерево не изменено: %1.</translation>
    </message>
</context>
<context>
    <name>trammel::TreePanel</name>
    <message>
        <source>Search the model</source>
        <translation>Поиск в модели</translation>
    </message>
    <message>
        <source>Model tree</source>
        <translation>Дерево модели</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Совпадений нет</translation>
    </message>
    <message>
        <source>%L1 found  ·  Enter selects them</source>
        <translation>Найдено: %L1  ·  Enter выбирает их</translation>
    </message>
</context>
<context>
    <name>trammel::View</name>
    <message>
        <source>Up Axis</source>
        <translation>Вертикальная ось</translation>
    </message>
</context>
<context>
    <name>trammel::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-вид</translation>
    </message>
    <message>
        <source>The model cannot be drawn: %1. Update the graphics driver, or start Trammel with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Не удаётся отрисовать модель: %1. Обновите видеодрайвер или запустите Trammel с LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
    <message>
        <source>Ray-tracing the picture…</source>
        <translation>Трассировка изображения…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this system offers none</source>
        <translation>Нужен OpenGL 3.3, а в этой системе его нет</translation>
    </message>
</context>
</TS>
