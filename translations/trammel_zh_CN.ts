<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BehindTool</name>
    <message>
        <source>Choose from the list  ·  Click to look behind another place  ·  Esc keeps the selection</source>
        <translation>从列表中选择  ·  单击以查看另一处的后方  ·  Esc 保留选择</translation>
    </message>
    <message>
        <source>Behind the Cursor</source>
        <translation>光标后方</translation>
    </message>
    <message>
        <source>Click on the model to list what lies there.</source>
        <translation>单击模型以列出该处的对象。</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>由近及远</translation>
    </message>
</context>
<context>
    <name>Dimensions</name>
    <message>
        <source>Move Label</source>
        <translation>移动标签</translation>
    </message>
</context>
<context>
    <name>DisplayCommands</name>
    <message>
        <source>Ed&amp;ges</source>
        <translation>边(&amp;G)</translation>
    </message>
    <message>
        <source>E&amp;ffects</source>
        <translation>效果(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Hard Edges</source>
        <translation>锐边(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Tangent Edges</source>
        <translation>相切边(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Silhouettes</source>
        <translation>轮廓线(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Ambient Occlusion</source>
        <translation>环境光遮蔽(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Shadows</source>
        <translation>阴影(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Ground Shadow</source>
        <translation>地面阴影(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Reflecting Floor</source>
        <translation>反射地面(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Depth Cue</source>
        <translation>深度提示(&amp;D)</translation>
    </message>
    <message>
        <source>E&amp;nvironment</source>
        <translation>环境(&amp;N)</translation>
    </message>
    <message>
        <source>Show as &amp;Background</source>
        <translation>显示为背景(&amp;B)</translation>
    </message>
    <message>
        <source>Cannot open %1: it is no PNG or JPEG picture.</source>
        <translation>无法打开 %1：它不是 PNG 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>&amp;Studio</source>
        <translation>摄影棚(&amp;S)</translation>
    </message>
    <message>
        <source>From a &amp;Panorama…</source>
        <translation>来自全景图(&amp;P)…</translation>
    </message>
    <message>
        <source>Sh&amp;ading</source>
        <translation>着色(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Phong</source>
        <translation>Phong(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Gouraud</source>
        <translation>Gouraud(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Flat</source>
        <translation>平面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Transparency</source>
        <translation>透明度(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Order-Independent</source>
        <translation>与顺序无关(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Sorted</source>
        <translation>排序(&amp;S)</translation>
    </message>
    <message>
        <source>Screen &amp;Door</source>
        <translation>网点(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;One View</source>
        <translation>单视图(&amp;O)</translation>
    </message>
    <message>
        <source>Two &amp;Views</source>
        <translation>双视图(&amp;V)</translation>
    </message>
    <message>
        <source>Fou&amp;r Views</source>
        <translation>四视图(&amp;R)</translation>
    </message>
    <message>
        <source>On&amp;ly the Selection in This View</source>
        <translation>此视图仅显示所选(&amp;L)</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>隔离(&amp;I)</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>&amp;Ghost the Rest</source>
        <translation>虚化其余部分(&amp;G)</translation>
    </message>
    <message>
        <source>Ghost the Rest</source>
        <translation>虚化其余部分</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>全部显示(&amp;A)</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>颜色(&amp;C)…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>&amp;Opacity…</source>
        <translation>不透明度(&amp;O)…</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Reset A&amp;ppearance</source>
        <translation>重置外观(&amp;P)</translation>
    </message>
    <message>
        <source>Reset Appearance</source>
        <translation>重置外观</translation>
    </message>
</context>
<context>
    <name>ExplodeTool</name>
    <message>
        <source>Drag the slider  ·  Select a part to give it a direction  ·  Esc keeps the explosion</source>
        <translation>拖动滑块  ·  选择零件以指定方向  ·  Esc 保留爆炸状态</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>The model is all one piece.</source>
        <translation>模型只有一个整体。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Down to %1</source>
        <translation>至第 %1 级</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>程度</translation>
    </message>
    <message>
        <source>Tree levels</source>
        <translation>树层级</translation>
    </message>
    <message>
        <source>Trail lines</source>
        <translation>轨迹线</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>收拢</translation>
    </message>
    <message>
        <source>Selection goes</source>
        <translation>所选方向</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>向外</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>%1 is the file that this model was opened from. Replace it?</source>
        <translation>%1 是此模型的源文件。要替换吗？</translation>
    </message>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>%1 and others like it are there already. Replace those of the same name?</source>
        <translation>%1 及类似文件已存在。要替换同名文件吗？</translation>
    </message>
    <message>
        <source>What is visible</source>
        <translation>可见部分</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>所选部分</translation>
    </message>
    <message>
        <source>As shown</source>
        <translation>与显示一致</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>粗糙</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>精细</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>By the part&apos;s size</source>
        <translation>按零件大小</translation>
    </message>
    <message>
        <source>E&amp;xport:</source>
        <translation>导出(&amp;X)：</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>单位(&amp;U)：</translation>
    </message>
    <message>
        <source>&amp;Mesh:</source>
        <translation>网格(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Greatest gap:</source>
        <translation>最大偏差(&amp;G)：</translation>
    </message>
    <message>
        <source>As t&amp;ext, not binary</source>
        <translation>文本而非二进制(&amp;E)</translation>
    </message>
    <message>
        <source>One file for each &amp;part</source>
        <translation>每个零件一个文件(&amp;P)</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Planar face</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法向</translation>
    </message>
    <message>
        <source>Cylindrical face</source>
        <translation>圆柱面</translation>
    </message>
    <message>
        <source>Conical face</source>
        <translation>圆锥面</translation>
    </message>
    <message>
        <source>Included angle</source>
        <translation>锥角</translation>
    </message>
    <message>
        <source>Spherical face</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>Toroidal face</source>
        <translation>圆环面</translation>
    </message>
    <message>
        <source>Tube radius</source>
        <translation>截面半径</translation>
    </message>
    <message>
        <source>Ring radius</source>
        <translation>环半径</translation>
    </message>
    <message>
        <source>Straight edge</source>
        <translation>直边</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Circular edge</source>
        <translation>圆边</translation>
    </message>
    <message>
        <source>Elliptical edge</source>
        <translation>椭圆边</translation>
    </message>
    <message>
        <source>Major radius</source>
        <translation>大半径</translation>
    </message>
    <message>
        <source>Minor radius</source>
        <translation>小半径</translation>
    </message>
    <message>
        <source>Freeform face</source>
        <translation>自由曲面</translation>
    </message>
    <message>
        <source>Freeform edge</source>
        <translation>自由曲线边</translation>
    </message>
    <message>
        <source>Mesh face</source>
        <translation>网格面</translation>
    </message>
    <message>
        <source>Mesh edge</source>
        <translation>网格边</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Own colour</source>
        <translation>自身颜色</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>%1 axis</source>
        <translation>%1 轴</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>已镜像</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>%1 about %2</source>
        <translation>绕 %2 旋转 %1</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>装配体</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>%L1 placed, %L2 distinct</source>
        <translation>共 %L1 个，%L2 种</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Not meshed</source>
        <translation>未生成网格</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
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
        <translation>该对象没有可参照的平面、轴或中心。</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>Save Picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture…</source>
        <translation>复制图片(&amp;Y)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Review</source>
        <translation>保存评审(&amp;V)</translation>
    </message>
    <message>
        <source>Save Review &amp;As…</source>
        <translation>评审另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Export &amp;Dimensions as CSV…</source>
        <translation>将尺寸导出为 CSV(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Add to Sce&amp;ne…</source>
        <translation>添加到场景(&amp;N)…</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding…</source>
        <translation>以其他编码重新打开(&amp;E)…</translation>
    </message>
    <message>
        <source>Reopen with &amp;Unit…</source>
        <translation>以其他单位重新打开(&amp;U)…</translation>
    </message>
    <message>
        <source>Nex&amp;t Model in Folder</source>
        <translation>文件夹中的下一个模型(&amp;T)</translation>
    </message>
    <message>
        <source>Prev&amp;ious Model in Folder</source>
        <translation>文件夹中的上一个模型(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>FrameTool</name>
    <message>
        <source>Frame of Reference</source>
        <translation>参考坐标系</translation>
    </message>
    <message>
        <source>Flip Z</source>
        <translation>反转 Z</translation>
    </message>
    <message>
        <source>Turn X</source>
        <translation>旋转 X</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>That runs along Z. Pick something across it.</source>
        <translation>该对象沿 Z 方向。请选择与之相交的对象。</translation>
    </message>
    <message>
        <source>Click the corner or the hole that is to be the origin  ·  Esc to finish</source>
        <translation>单击作为原点的角点或孔  ·  Esc 结束</translation>
    </message>
    <message>
        <source>Click a face, an edge or a point for Z, or close the tool to keep the axes</source>
        <translation>单击面、边或点以确定 Z，或关闭工具以保留各轴</translation>
    </message>
    <message>
        <source>Click a face, an edge or a point for X, or close the tool to keep it</source>
        <translation>单击面、边或点以确定 X，或关闭工具以保留</translation>
    </message>
</context>
<context>
    <name>LayersTool</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Choose how each layer shows  ·  Select parts to put them on a new one  ·  Esc to finish</source>
        <translation>选择各图层的显示方式  ·  选择零件以放入新图层  ·  Esc 结束</translation>
    </message>
    <message>
        <source>This model has no layers yet.</source>
        <translation>此模型尚无图层。</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>另有 %L1 个未列出。</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>New from Selection</source>
        <translation>从所选新建</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>半透明</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
</context>
<context>
    <name>LensTool</name>
    <message>
        <source>Detail Lens</source>
        <translation>局部放大镜</translation>
    </message>
    <message>
        <source>Click the place to magnify  ·  Esc keeps the lens</source>
        <translation>单击要放大的位置  ·  Esc 保留放大镜</translation>
    </message>
    <message>
        <source>Click the place to magnify.</source>
        <translation>单击要放大的位置。</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>放大倍数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Add Another</source>
        <translation>再添加一个</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>LightsTool</name>
    <message>
        <source>Lights</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Choose a preset, or edit the lights one by one  ·  Esc to finish</source>
        <translation>选择预设，或逐个编辑灯光  ·  Esc 结束</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>摄影棚</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>头灯</translation>
    </message>
    <message>
        <source>Three-Point</source>
        <translation>三点布光</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>阳光</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>聚光灯</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>平行光</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点光源</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>暖色</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>冷色</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Width of the beam</source>
        <translation>光束宽度</translation>
    </message>
    <message>
        <source>Fading with distance</source>
        <translation>随距离衰减</translation>
    </message>
    <message>
        <source>Follows the camera</source>
        <translation>跟随相机</translation>
    </message>
    <message>
        <source>Shine from Here</source>
        <translation>从此处照射</translation>
    </message>
    <message>
        <source>From the left or right</source>
        <translation>从左或从右</translation>
    </message>
    <message>
        <source>From below or above</source>
        <translation>从下或从上</translation>
    </message>
</context>
<context>
    <name>MarkupTool</name>
    <message>
        <source>Drag to draw  ·  It belongs to this view, which is added to the named ones  ·  Esc to finish</source>
        <translation>拖动以绘制  ·  标记属于此视图，该视图将被保存  ·  Esc 结束</translation>
    </message>
    <message>
        <source>Click the model to fix a note to it, and type  ·  Drag a note to move it  ·  Esc to finish</source>
        <translation>单击模型以添加注释并输入文字  ·  拖动注释可移动  ·  Esc 结束</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云线</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>注释 %1</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>编辑注释</translation>
    </message>
    <message>
        <source>Clear This View</source>
        <translation>清除此视图</translation>
    </message>
    <message>
        <source>Clear Markup</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>添加注释</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>视图 %1</translation>
    </message>
    <message>
        <source>Add Markup</source>
        <translation>添加标记</translation>
    </message>
</context>
<context>
    <name>MateTool</name>
    <message>
        <source>Mate</source>
        <translation>配合</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>That is on the part that moves. Click another part.</source>
        <translation>该位置在被移动的零件上。请单击另一个零件。</translation>
    </message>
    <message>
        <source>A flat face mates with a flat face, an axis with an axis, and a point with a point.</source>
        <translation>平面与平面配合，轴与轴配合，点与点配合。</translation>
    </message>
    <message>
        <source>Click a flat face, a round one or a point on the part that is to move  ·  Esc to finish</source>
        <translation>单击待移动零件上的平面、圆面或点  ·  Esc 结束</translation>
    </message>
    <message>
        <source>Click what it is to meet  ·  Esc to go back</source>
        <translation>单击与之配合的对象  ·  Esc 返回</translation>
    </message>
</context>
<context>
    <name>MeasureTool</name>
    <message>
        <source>Click a face, edge or vertex  ·  Double-click a part  ·  Hold Shift to snap to points  ·  Esc to finish</source>
        <translation>单击面、边或顶点  ·  双击选零件  ·  按住 Shift 捕捉点  ·  Esc 结束</translation>
    </message>
    <message>
        <source>Click a second thing for the distance and the angle  ·  Enter to pin  ·  Esc to start again</source>
        <translation>单击第二个对象以得到距离和角度  ·  Enter 固定  ·  Esc 重新开始</translation>
    </message>
    <message>
        <source>Click to start again  ·  Ctrl-click to add more, for a sum or a pitch circle  ·  Enter to pin</source>
        <translation>单击重新开始  ·  Ctrl+单击继续添加，用于求和或分度圆  ·  Enter 固定</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Click one thing for its size, and a second for the distance between them.</source>
        <translation>单击一个对象查看尺寸，再单击一个查看两者距离。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数位数</translation>
    </message>
    <message>
        <source>Pin Dimension</source>
        <translation>固定尺寸</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Measured where you have moved it.</source>
        <translation>按移动后的位置测量。</translation>
    </message>
    <message>
        <source>Working out the exact values…</source>
        <translation>正在计算精确值…</translation>
    </message>
    <message>
        <source>Values marked ≈ are not exact, since %1.</source>
        <translation>标有 ≈ 的值不是精确值：%1。</translation>
    </message>
    <message>
        <source>Hidden parts count too.</source>
        <translation>隐藏的零件也计算在内。</translation>
    </message>
    <message>
        <source>It is no closed solid, so it has no volume and no mass.</source>
        <translation>它不是封闭实体，因此没有体积和质量。</translation>
    </message>
    <message>
        <source>Choose a material to get the mass and the inertia.</source>
        <translation>选择材料以得到质量和惯量。</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>与文件一致</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>钢</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <translation>不锈钢</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>铸铁</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>铝</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>钛</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>铜</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>黄铜</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>青铜</translation>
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
        <translation>尼龙</translation>
    </message>
    <message>
        <source>Polycarbonate</source>
        <translation>聚碳酸酯</translation>
    </message>
    <message>
        <source>POM</source>
        <translation>POM</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>橡胶</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
</context>
<context>
    <name>MouseHabits</name>
    <message>
        <source>Click to select  ·  Drag to orbit  ·  Right-drag to pan  ·  Scroll to zoom  ·  M to measure</source>
        <translation>单击选择  ·  拖动旋转  ·  右键拖动平移  ·  滚轮缩放  ·  M 测量</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Ctrl to pan  ·  with Shift to zoom</source>
        <translation>中键拖动旋转  ·  加 Ctrl 平移  ·  加 Shift 缩放</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  hold a second button to orbit  ·  tap it to zoom</source>
        <translation>中键拖动平移  ·  按住第二个键旋转  ·  轻点则缩放</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Shift or the right button to pan  ·  with Ctrl or the left to zoom</source>
        <translation>中键拖动旋转  ·  加 Shift 或右键平移  ·  加 Ctrl 或左键缩放</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  with Shift to orbit  ·  Scroll to zoom</source>
        <translation>中键拖动平移  ·  加 Shift 旋转  ·  滚轮缩放</translation>
    </message>
    <message>
        <source>Middle-drag to pan  ·  hold a second button to orbit  ·  Scroll to zoom</source>
        <translation>中键拖动平移  ·  按住第二个键旋转  ·  滚轮缩放</translation>
    </message>
    <message>
        <source>Middle-drag to orbit  ·  with Shift to pan  ·  with Ctrl to zoom</source>
        <translation>中键拖动旋转  ·  加 Shift 平移  ·  加 Ctrl 缩放</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <translation>触控板</translation>
    </message>
    <message>
        <source>Drag to orbit  ·  Two fingers to pan  ·  Pinch, or two fingers with Ctrl, to zoom</source>
        <translation>拖动旋转  ·  双指平移  ·  捏合或 Ctrl 加双指缩放</translation>
    </message>
</context>
<context>
    <name>MoveTool</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Click a part, or choose an assembly in the tree.</source>
        <translation>单击零件，或在树中选择装配体。</translation>
    </message>
    <message>
        <source>%L1 parts</source>
        <translation>%L1 个零件</translation>
    </message>
    <message>
        <source>Its origin has moved by %1.</source>
        <translation>其原点已移动 %1。</translation>
    </message>
    <message>
        <source>the axis</source>
        <translation>该轴</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>沿 %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>绕 %1</translation>
    </message>
    <message>
        <source>Pick Axis</source>
        <translation>拾取轴</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Steps when dragging</source>
        <translation>拖动步长</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>A point has no direction. Click a pin, a hole, an edge or a face.</source>
        <translation>点没有方向。请单击销、孔、边或面。</translation>
    </message>
    <message>
        <source>Click the pin, hole or edge to turn about  ·  Esc to go back</source>
        <translation>单击作为转轴的销、孔或边  ·  Esc 返回</translation>
    </message>
    <message>
        <source>Click the part to move  ·  Esc to finish</source>
        <translation>单击要移动的零件  ·  Esc 结束</translation>
    </message>
    <message>
        <source>Drag an arrow or a ring, or type an amount  ·  Backspace takes the assembly above  ·  Esc to finish</source>
        <translation>拖动箭头或圆环，或输入数值  ·  Backspace 选择上级装配体  ·  Esc 结束</translation>
    </message>
</context>
<context>
    <name>OpenDialog</name>
    <message>
        <source>Review (%1)</source>
        <translation>评审 (%1)</translation>
    </message>
    <message>
        <source>All models (%1)</source>
        <translation>所有模型 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Unit of the file:</source>
        <translation>文件单位(&amp;U)：</translation>
    </message>
    <message>
        <source>Open them in one &amp;scene</source>
        <translation>在同一场景中打开(&amp;S)</translation>
    </message>
    <message>
        <source>As is usual for the format</source>
        <translation>按格式惯例</translation>
    </message>
</context>
<context>
    <name>OptionTexts</name>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Micrometres</source>
        <translation>微米</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Tenths of an inch</source>
        <translation>十分之一英寸</translation>
    </message>
    <message>
        <source>Import and Export Options</source>
        <translation>导入和导出选项</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>As is usual for the format</source>
        <translation>按格式惯例</translation>
    </message>
    <message>
        <source>&amp;Unit of files that state none:</source>
        <translation>未注明单位的文件(&amp;U)：</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>OutlineSelect</name>
    <message>
        <source>Drag to the right for what the box encloses, or to the left for all that it touches</source>
        <translation>向右拖动选择框内对象，向左拖动选择触及的对象</translation>
    </message>
    <message>
        <source>Draw around what you want</source>
        <translation>圈出所需对象</translation>
    </message>
    <message>
        <source>Draw across what you want</source>
        <translation>划过所需对象</translation>
    </message>
    <message>
        <source>%1  ·  Ctrl adds  ·  Esc to cancel</source>
        <translation>%1  ·  Ctrl 添加  ·  Esc 取消</translation>
    </message>
</context>
<context>
    <name>PaperCommands</name>
    <message>
        <source>There is no such layout.</source>
        <translation>没有该布局。</translation>
    </message>
    <message>
        <source>Export as Drawin&amp;g…</source>
        <translation>导出为图纸(&amp;G)…</translation>
    </message>
    <message>
        <source>Export Outline o&amp;f Face or Section…</source>
        <translation>导出面或截面的轮廓(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Next Layout</source>
        <translation>下一个布局</translation>
    </message>
</context>
<context>
    <name>PluginList</name>
    <message>
        <source>Plugins</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Plugins are looked for in:
%1</source>
        <translation>插件查找位置：
%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Only names %1</source>
        <translation>仅识别 %1</translation>
    </message>
    <message>
        <source>Not in use: %1.</source>
        <translation>未使用：%1。</translation>
    </message>
</context>
<context>
    <name>PmiTool</name>
    <message>
        <source>Choose an annotation to see its faces, or click a face to see its annotations  ·  Esc to finish</source>
        <translation>选择标注以查看其面，或单击面以查看其标注  ·  Esc 结束</translation>
    </message>
    <message>
        <source>PMI</source>
        <translation>PMI</translation>
    </message>
    <message>
        <source>This model has no dimensions, tolerances or notes from its author.</source>
        <translation>此模型不含作者的尺寸、公差或注释。</translation>
    </message>
    <message>
        <source>Show the annotations</source>
        <translation>显示标注</translation>
    </message>
    <message>
        <source>Show PMI</source>
        <translation>显示 PMI</translation>
    </message>
    <message>
        <source>Hide PMI</source>
        <translation>隐藏 PMI</translation>
    </message>
    <message>
        <source>Values are in millimetres and degrees.</source>
        <translation>数值单位为毫米和度。</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>标注</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>As is usual for the format</source>
        <translation>按格式惯例</translation>
    </message>
    <message>
        <source>This bears on formats that state no unit, such as STL, OBJ and PLY.</source>
        <translation>这适用于未注明单位的格式，如 STL、OBJ 和 PLY。</translation>
    </message>
    <message>
        <source>&amp;Unit of the file:</source>
        <translation>文件单位(&amp;U)：</translation>
    </message>
    <message>
        <source>&amp;Draw:</source>
        <translation>绘制(&amp;D)：</translation>
    </message>
    <message>
        <source>This view</source>
        <translation>此视图</translation>
    </message>
    <message>
        <source>Four views with sizes, in first-angle projection</source>
        <translation>带尺寸的四视图，第一角投影</translation>
    </message>
    <message>
        <source>Four views with sizes, in third-angle projection</source>
        <translation>带尺寸的四视图，第三角投影</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>纸张(&amp;P)：</translation>
    </message>
    <message>
        <source>P&amp;ortrait</source>
        <translation>纵向(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>比例(&amp;S)：</translation>
    </message>
    <message>
        <source>Fit the paper</source>
        <translation>适合纸张</translation>
    </message>
    <message>
        <source>As the window frames it</source>
        <translation>与窗口一致</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>透明背景(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Width in pixels:</source>
        <translation>宽度（像素）(&amp;W)：</translation>
    </message>
    <message>
        <source>Height:</source>
        <translation>高度：</translation>
    </message>
</context>
<context>
    <name>ReportMaker</name>
    <message>
        <source>%1  ·  %2  ·  Page %3 of %4</source>
        <translation>%1  ·  %2  ·  第 %3 页，共 %4 页</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 (moved)</source>
        <translation>%1（已移动）</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量结果</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注释</translation>
    </message>
</context>
<context>
    <name>ReviewCommands</name>
    <message>
        <source>Compare &amp;with a File…</source>
        <translation>与文件比较(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Markup</source>
        <translation>标记(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;PMI</source>
        <translation>PMI(&amp;P)</translation>
    </message>
    <message>
        <source>Export Findings as &amp;CSV…</source>
        <translation>将结果导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Export &amp;Report as PDF…</source>
        <translation>将报告导出为 PDF(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>SectionTool</name>
    <message>
        <source>Section</source>
        <translation>剖切</translation>
    </message>
    <message>
        <source>Whole section</source>
        <translation>整个截面</translation>
    </message>
    <message>
        <source>Cut area</source>
        <translation>截面面积</translation>
    </message>
    <message>
        <source>No solid is cut</source>
        <translation>未剖到任何实体</translation>
    </message>
    <message>
        <source>Hatch the caps</source>
        <translation>为截面加剖面线</translation>
    </message>
    <message>
        <source>Add Plane</source>
        <translation>添加平面</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>平面 %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Look At</source>
        <translation>正视</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The three points lie in a line. Pick another.</source>
        <translation>三点共线。请另选一点。</translation>
    </message>
    <message>
        <source>Drag an arrow to size the box, or a ring to turn it  ·  Esc keeps the section</source>
        <translation>拖动箭头调整方框大小，拖动圆环旋转  ·  Esc 保留剖切</translation>
    </message>
    <message numerus="yes">
        <source>Click %n more point(s) for the plane  ·  Esc to go back</source>
        <translation>
            <numerusform>再单击 %n 个点以确定平面  ·  Esc 返回</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag the arrow or a ring  ·  Click a face, a hole or three points to cut there  ·  Esc keeps the section</source>
        <translation>拖动箭头或圆环  ·  单击面、孔或三个点以在该处剖切  ·  Esc 保留剖切</translation>
    </message>
</context>
<context>
    <name>SelectCommands</name>
    <message>
        <source>&amp;Anything</source>
        <translation>任意(&amp;A)</translation>
    </message>
    <message>
        <source>A&amp;ssemblies</source>
        <translation>装配体(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Parts</source>
        <translation>零件(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Faces</source>
        <translation>面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edges</source>
        <translation>边(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Vertices</source>
        <translation>顶点(&amp;V)</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>过滤器(&amp;I)</translation>
    </message>
    <message>
        <source>By &amp;Box</source>
        <translation>框选(&amp;B)</translation>
    </message>
    <message>
        <source>By &amp;Lasso</source>
        <translation>套索(&amp;L)</translation>
    </message>
    <message>
        <source>By F&amp;ence</source>
        <translation>栏选(&amp;E)</translation>
    </message>
    <message>
        <source>By &amp;Volume</source>
        <translation>按体积(&amp;V)</translation>
    </message>
    <message>
        <source>Select Pare&amp;nt</source>
        <translation>选择上级(&amp;N)</translation>
    </message>
    <message>
        <source>Select Be&amp;hind</source>
        <translation>选择后方(&amp;H)</translation>
    </message>
    <message>
        <source>Select All &amp;Occurrences</source>
        <translation>选择所有实例(&amp;O)</translation>
    </message>
    <message>
        <source>Select Same &amp;Colour</source>
        <translation>选择相同颜色(&amp;C)</translation>
    </message>
    <message>
        <source>Select All That &amp;Touch</source>
        <translation>选择所有接触件(&amp;T)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel or &amp;Deselect</source>
        <translation>取消或取消选择(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Find in Model</source>
        <translation>在模型中查找(&amp;F)</translation>
    </message>
</context>
<context>
    <name>SettingsCommands</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1（机器翻译）</translation>
    </message>
    <message>
        <source>The language changes when Trammel next starts.</source>
        <translation>语言将在下次启动 Trammel 时更改。</translation>
    </message>
    <message>
        <source>Side &amp;Panels</source>
        <translation>侧面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>背景(&amp;B)</translation>
    </message>
    <message>
        <source>As the &amp;Theme</source>
        <translation>跟随主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Sky</source>
        <translation>天空(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>白色(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>黑色(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Mouse</source>
        <translation>鼠标(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Orbit</source>
        <translation>旋转方式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Turntable</source>
        <translation>转台(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Free</source>
        <translation>自由(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Millimetres</source>
        <translation>毫米(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Centimetres</source>
        <translation>厘米(&amp;C)</translation>
    </message>
    <message>
        <source>M&amp;etres</source>
        <translation>米(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>英寸(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Decimals</source>
        <translation>小数位数(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Frame Time in Motion</source>
        <translation>运动时的帧时间(&amp;F)</translation>
    </message>
    <message>
        <source>16 ms, Smoothest</source>
        <translation>16 ms，最流畅</translation>
    </message>
    <message>
        <source>33 ms</source>
        <translation>33 ms</translation>
    </message>
    <message>
        <source>100 ms, Most Detail</source>
        <translation>100 ms，最精细</translation>
    </message>
    <message>
        <source>&amp;Video Memory</source>
        <translation>显存(&amp;V)</translation>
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
        <translation>网格质量(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Coarse</source>
        <translation>粗糙(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>普通(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fine</source>
        <translation>精细(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Import and Export Options…</source>
        <translation>导入和导出选项(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Plugins…</source>
        <translation>插件(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>快捷键(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Reset Settings…</source>
        <translation>重置设置(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;About Trammel</source>
        <translation>关于 Trammel(&amp;A)</translation>
    </message>
</context>
<context>
    <name>SheetDrawer</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Scale, but for the isometric</source>
        <translation>比例（轴测图除外）</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Third angle</source>
        <translation>第三角</translation>
    </message>
    <message>
        <source>First angle</source>
        <translation>第一角</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset All</source>
        <translation>全部重置(&amp;R)</translation>
    </message>
    <message>
        <source>New keys:</source>
        <translation>新按键：</translation>
    </message>
    <message>
        <source>They are taken from “%1”.</source>
        <translation>已从“%1”移除该按键。</translation>
    </message>
</context>
<context>
    <name>Snaps</name>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>交点</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>中点</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>象限点</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>栅格</translation>
    </message>
    <message>
        <source>On edge</source>
        <translation>边上</translation>
    </message>
    <message>
        <source>On face</source>
        <translation>面上</translation>
    </message>
</context>
<context>
    <name>StagingCommands</name>
    <message>
        <source>Obliq&amp;ue</source>
        <translation>斜投影(&amp;U)</translation>
    </message>
    <message>
        <source>Ca&amp;valier</source>
        <translation>斜等测(&amp;V)</translation>
    </message>
    <message>
        <source>Ca&amp;binet</source>
        <translation>斜二测(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>关(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Anaglyph, Red and Cyan</source>
        <translation>红青立体(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>并排(&amp;S)</translation>
    </message>
    <message>
        <source>St&amp;ereo</source>
        <translation>立体(&amp;E)</translation>
    </message>
    <message>
        <source>Ray Trace&amp;d</source>
        <translation>光线追踪(&amp;D)</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>图层(&amp;Y)</translation>
    </message>
    <message>
        <source>L&amp;ights</source>
        <translation>灯光(&amp;I)</translation>
    </message>
    <message>
        <source>Detail &amp;Lens</source>
        <translation>局部放大镜(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Console</source>
        <translation>控制台(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run Script…</source>
        <translation>运行脚本(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;New Empty Scene</source>
        <translation>新建空场景(&amp;N)</translation>
    </message>
</context>
<context>
    <name>StudyTool</name>
    <message>
        <source>Up and Down in the list step through the findings  ·  Esc to see all again</source>
        <translation>在列表中按上下键逐条查看  ·  Esc 重新显示全部</translation>
    </message>
    <message>
        <source>Choose a finding to go to it  ·  Enter to add the study to the review  ·  Esc to finish</source>
        <translation>选择结果以定位  ·  Enter 将分析加入评审  ·  Esc 结束</translation>
    </message>
    <message>
        <source>Best Fit</source>
        <translation>最佳拟合</translation>
    </message>
    <message>
        <source>Align by Features</source>
        <translation>按特征对齐</translation>
    </message>
    <message>
        <source>Working…  %1%</source>
        <translation>正在处理…  %1%</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Take the selection</source>
        <translation>使用所选</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>%L1 chosen</source>
        <translation>已选 %L1 个</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>旧版</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The first file</source>
        <translation>第一个文件</translation>
    </message>
    <message>
        <source>All in sight</source>
        <translation>全部可见对象</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新版</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>The second file</source>
        <translation>第二个文件</translation>
    </message>
    <message>
        <source>Each other</source>
        <translation>相互之间</translation>
    </message>
    <message>
        <source>Colours up to</source>
        <translation>色标上限</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Indent by assembly</source>
        <translation>按装配体缩进</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Towards me</source>
        <translation>朝向我</translation>
    </message>
    <message>
        <source>By the selected face</source>
        <translation>按所选面</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>脱模方向</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Within the tolerance</source>
        <translation>在公差内</translation>
    </message>
    <message>
        <source>Undercut</source>
        <translation>倒扣</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>无数值</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>  ·  The first %L1 are listed, and the CSV file has all.</source>
        <translation>  ·  仅列出前 %L1 条，CSV 文件包含全部。</translation>
    </message>
    <message>
        <source>Keep Study</source>
        <translation>保留分析</translation>
    </message>
</context>
<context>
    <name>ToolCommands</name>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>剖切(&amp;S)</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>移动(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Explode</source>
        <translation>爆炸(&amp;E)</translation>
    </message>
    <message>
        <source>M&amp;ate</source>
        <translation>配合(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Frame of Reference</source>
        <translation>参考坐标系(&amp;F)</translation>
    </message>
    <message>
        <source>Leave &amp;Uncut</source>
        <translation>不剖切(&amp;U)</translation>
    </message>
    <message>
        <source>Leave Uncut</source>
        <translation>不剖切</translation>
    </message>
    <message>
        <source>&amp;Remove Section</source>
        <translation>移除剖切(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>移除剖切</translation>
    </message>
    <message>
        <source>Reset All &amp;Positions</source>
        <translation>重置所有位置(&amp;P)</translation>
    </message>
    <message>
        <source>Reset All Positions</source>
        <translation>重置所有位置</translation>
    </message>
    <message>
        <source>S&amp;nap To</source>
        <translation>捕捉到(&amp;N)</translation>
    </message>
</context>
<context>
    <name>TreeCommands</name>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Gr&amp;oup</source>
        <translation>成组(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Move into the Last Selected</source>
        <translation>移入最后选中的对象(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Put on &amp;Layer…</source>
        <translation>放入图层(&amp;L)…</translation>
    </message>
    <message>
        <source>Ta&amp;ke off Layer…</source>
        <translation>移出图层(&amp;K)…</translation>
    </message>
    <message>
        <source>The tree stays as it is: %1.</source>
        <translation>树保持不变：%1。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>成组</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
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
        <translation>%1（已移动）</translation>
    </message>
    <message>
        <source>Total length</source>
        <translation>总长度</translation>
    </message>
    <message>
        <source>Total area</source>
        <translation>总面积</translation>
    </message>
    <message>
        <source>Picked pieces</source>
        <translation>所选部分</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Major radius</source>
        <translation>大半径</translation>
    </message>
    <message>
        <source>Minor radius</source>
        <translation>小半径</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法向</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Centre of gravity</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>形心</translation>
    </message>
    <message>
        <source>Principal inertia</source>
        <translation>主惯性矩</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>包围盒</translation>
    </message>
    <message>
        <source>Tightest box</source>
        <translation>最小包围盒</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Along X, Y, Z</source>
        <translation>沿 X、Y、Z</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Normal distance</source>
        <translation>法向距离</translation>
    </message>
    <message>
        <source>Centre distance</source>
        <translation>中心距</translation>
    </message>
    <message>
        <source>Near sides</source>
        <translation>近侧距离</translation>
    </message>
    <message>
        <source>Far sides</source>
        <translation>远侧距离</translation>
    </message>
    <message>
        <source>Pitch circle</source>
        <translation>分度圆</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Straight edge</source>
        <translation>直边</translation>
    </message>
    <message>
        <source>Circular edge</source>
        <translation>圆边</translation>
    </message>
    <message>
        <source>Elliptical edge</source>
        <translation>椭圆边</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Planar face</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Cylindrical face</source>
        <translation>圆柱面</translation>
    </message>
    <message>
        <source>Conical face</source>
        <translation>圆锥面</translation>
    </message>
    <message>
        <source>Spherical face</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>Toroidal face</source>
        <translation>圆环面</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>整体</translation>
    </message>
    <message>
        <source>Two picks</source>
        <translation>两个对象</translation>
    </message>
    <message>
        <source>Three points</source>
        <translation>三个点</translation>
    </message>
    <message>
        <source>Several picks</source>
        <translation>多个对象</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>&amp;Fit All</source>
        <translation>适合全部(&amp;F)</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>适合所选(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Zoom to Box</source>
        <translation>框选缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom I&amp;n</source>
        <translation>放大(&amp;N)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Isometric View</source>
        <translation>等轴测视图(&amp;I)</translation>
    </message>
    <message>
        <source>F&amp;ront View</source>
        <translation>前视图(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Back View</source>
        <translation>后视图(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Left View</source>
        <translation>左视图(&amp;L)</translation>
    </message>
    <message>
        <source>Ri&amp;ght View</source>
        <translation>右视图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>俯视图(&amp;T)</translation>
    </message>
    <message>
        <source>Botto&amp;m View</source>
        <translation>仰视图(&amp;M)</translation>
    </message>
    <message>
        <source>Look S&amp;quare at Face</source>
        <translation>正视于面(&amp;Q)</translation>
    </message>
    <message>
        <source>Ma&amp;ke Face the Front</source>
        <translation>将面设为前面(&amp;K)</translation>
    </message>
    <message>
        <source>Roll Left</source>
        <translation>向左滚转</translation>
    </message>
    <message>
        <source>Roll Right</source>
        <translation>向右滚转</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>漫游(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Add Named View…</source>
        <translation>添加命名视图(&amp;A)…</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>视图 %1</translation>
    </message>
    <message>
        <source>Pla&amp;y Named Views</source>
        <translation>播放命名视图(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>透视(&amp;P)</translation>
    </message>
    <message>
        <source>Z Is Up</source>
        <translation>Z 轴向上</translation>
    </message>
    <message>
        <source>Y Is Up</source>
        <translation>Y 轴向上</translation>
    </message>
    <message>
        <source>Shaded with &amp;Edges</source>
        <translation>带边着色(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Shaded</source>
        <translation>着色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hidden Line</source>
        <translation>消隐(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>线框(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Dashed Hidden Line</source>
        <translation>隐藏线为虚线(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;X-Ray</source>
        <translation>X 光(&amp;X)</translation>
    </message>
</context>
<context>
    <name>ViewCube</name>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
</context>
<context>
    <name>VolumeSelect</name>
    <message>
        <source>Drag the arrows to size the box  ·  Esc keeps the selection</source>
        <translation>拖动箭头调整方框  ·  Esc 保留选择</translation>
    </message>
    <message>
        <source>Select by Volume</source>
        <translation>按体积选择</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Also what it only touches</source>
        <translation>包括仅触及的对象</translation>
    </message>
</context>
<context>
    <name>WalkTool</name>
    <message>
        <source>Arrow keys or scroll to walk  ·  with Shift to rise and sink  ·  Drag to look around  ·  Esc to stop</source>
        <translation>方向键或滚轮行走  ·  加 Shift 升降  ·  拖动环顾  ·  Esc 结束</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Clash and Clearance</source>
        <translation>干涉与间隙</translation>
    </message>
    <message>
        <source>Compare Revisions</source>
        <translation>比较版本</translation>
    </message>
    <message>
        <source>Wall Thickness</source>
        <translation>壁厚</translation>
    </message>
    <message>
        <source>Draft and Undercuts</source>
        <translation>拔模与倒扣</translation>
    </message>
    <message>
        <source>Overhangs</source>
        <translation>悬垂</translation>
    </message>
    <message>
        <source>Curvature</source>
        <translation>曲率</translation>
    </message>
    <message>
        <source>Zebra Stripes</source>
        <translation>斑马纹</translation>
    </message>
    <message>
        <source>Model Health</source>
        <translation>模型检查</translation>
    </message>
    <message>
        <source>Parts List</source>
        <translation>零件清单</translation>
    </message>
    <message>
        <source>Hole Table</source>
        <translation>孔表</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>干涉</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Too thin</source>
        <translation>过薄</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>最薄壁</translation>
    </message>
    <message>
        <source>Undercut</source>
        <translation>倒扣</translation>
    </message>
    <message>
        <source>Too little draft</source>
        <translation>拔模不足</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>悬垂</translation>
    </message>
    <message>
        <source>Tight radius</source>
        <translation>半径过小</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>开放边</translation>
    </message>
    <message>
        <source>Non-manifold edges</source>
        <translation>非流形边</translation>
    </message>
    <message>
        <source>Flipped triangles</source>
        <translation>反向三角形</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>装配体</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Through hole</source>
        <translation>通孔</translation>
    </message>
    <message>
        <source>Blind hole</source>
        <translation>盲孔</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>最小间隙</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>公差</translation>
    </message>
    <message>
        <source>Least wall</source>
        <translation>最小壁厚</translation>
    </message>
    <message>
        <source>Least draft</source>
        <translation>最小拔模角</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>最大角度</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>最小半径</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>沿 %1</translation>
    </message>
    <message>
        <source>A stripe breaks where faces meet at an angle, and bends sharply where their curvature jumps.</source>
        <translation>面以角度相接处条纹断开，曲率突变处条纹急转。</translation>
    </message>
    <message>
        <source>Parts in sight: %L1</source>
        <translation>可见零件：%L1</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>没有差异</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>All within the limit</source>
        <translation>全部在限值内</translation>
    </message>
    <message>
        <source>The same: %L1</source>
        <translation>相同：%L1</translation>
    </message>
    <message>
        <source>Lesser ones that are not listed: %L1</source>
        <translation>未列出的次要结果：%L1</translation>
    </message>
    <message>
        <source>   × %L1</source>
        <translation>   × %L1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数目</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Open the other revision into this scene, or select the two things to compare.</source>
        <translation>请将另一版本打开到此场景中，或选择要比较的两个对象。</translation>
    </message>
    <message>
        <source>Something that the study is about is no longer in the model.</source>
        <translation>此分析涉及的某个对象已不在模型中。</translation>
    </message>
    <message>
        <source>There are no faces in sight to study.</source>
        <translation>没有可供分析的可见面。</translation>
    </message>
</context>
<context>
    <name>ZoomBox</name>
    <message>
        <source>Drag a box around what you want to see  ·  Esc to cancel</source>
        <translation>框出要查看的区域  ·  Esc 取消</translation>
    </message>
</context>
<context>
    <name>trammel::AttributeEditor</name>
    <message>
        <source>Back to the file&apos;s value</source>
        <translation>恢复为文件中的值</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>All attributes</source>
        <translation>所有特性</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Edge colour</source>
        <translation>边颜色</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>线宽</translation>
    </message>
    <message>
        <source>Ghosted</source>
        <translation>虚化</translation>
    </message>
    <message>
        <source>Selectable</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Pick priority</source>
        <translation>拾取优先级</translation>
    </message>
    <message>
        <source>Cut by sections</source>
        <translation>可被剖切</translation>
    </message>
    <message>
        <source>Line pattern</source>
        <translation>线型</translation>
    </message>
    <message>
        <source>… repeats at</source>
        <translation>… 重复间距</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>双面</translation>
    </message>
    <message>
        <source>Back colour</source>
        <translation>背面颜色</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>受光照</translation>
    </message>
    <message>
        <source>Face pattern</source>
        <translation>面图案</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>线颜色</translation>
    </message>
    <message>
        <source>Marker colour</source>
        <translation>标记点颜色</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>文本颜色</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记点</translation>
    </message>
    <message>
        <source>Marker size</source>
        <translation>标记点大小</translation>
    </message>
    <message>
        <source>… in the model</source>
        <translation>… 按模型尺寸</translation>
    </message>
    <message>
        <source>Show faces</source>
        <translation>显示面</translation>
    </message>
    <message>
        <source>Show edges</source>
        <translation>显示边</translation>
    </message>
    <message>
        <source>Show lines</source>
        <translation>显示线</translation>
    </message>
    <message>
        <source>Show markers</source>
        <translation>显示标记点</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>显示文本</translation>
    </message>
    <message>
        <source>Pick faces</source>
        <translation>拾取面</translation>
    </message>
    <message>
        <source>Pick edges</source>
        <translation>拾取边</translation>
    </message>
    <message>
        <source>Pick lines</source>
        <translation>拾取线</translation>
    </message>
    <message>
        <source>Pick markers</source>
        <translation>拾取标记点</translation>
    </message>
    <message>
        <source>Pick text</source>
        <translation>拾取文本</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>高亮</translation>
    </message>
    <message>
        <source>Cap colour</source>
        <translation>截面颜色</translation>
    </message>
    <message>
        <source>Cap pattern</source>
        <translation>截面图案</translation>
    </message>
    <message>
        <source>Cut line colour</source>
        <translation>剖切线颜色</translation>
    </message>
    <message>
        <source>Cut line width</source>
        <translation>剖切线宽度</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>置于顶层</translation>
    </message>
    <message>
        <source>Faces the screen</source>
        <translation>朝向屏幕</translation>
    </message>
    <message>
        <source>Fixed size</source>
        <translation>固定大小</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>色图</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>色带数</translation>
    </message>
    <message>
        <source>Isolines</source>
        <translation>等值线</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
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
        <translation>无</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>local</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>occurrence</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Set on “%1”</source>
        <translation>设置于“%1”</translation>
    </message>
</context>
<context>
    <name>trammel::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>All Messages</source>
        <translation>所有消息</translation>
    </message>
    <message>
        <source>Show All %L1</source>
        <translation>显示全部 %L1 条</translation>
    </message>
</context>
<context>
    <name>trammel::CommandActions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>选择(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>评审(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>显示(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>脚本(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.JPG *.PNG)</source>
        <translation>图片 (*.jpg *.jpeg *.png *.JPG *.PNG)</translation>
    </message>
    <message>
        <source>Scripts (*.js)</source>
        <translation>脚本 (*.js)</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Percent:</source>
        <translation>百分比：</translation>
    </message>
    <message>
        <source>WINDOWS-1252 (Western European)</source>
        <translation>WINDOWS-1252 (西欧)</translation>
    </message>
    <message>
        <source>WINDOWS-1250 (Central European)</source>
        <translation>WINDOWS-1250 (中欧)</translation>
    </message>
    <message>
        <source>WINDOWS-1251 (Cyrillic)</source>
        <translation>WINDOWS-1251 (西里尔文)</translation>
    </message>
    <message>
        <source>GB18030 (Simplified Chinese)</source>
        <translation>GB18030 (简体中文)</translation>
    </message>
    <message>
        <source>BIG5 (Traditional Chinese)</source>
        <translation>BIG5 (繁体中文)</translation>
    </message>
    <message>
        <source>CP932 (Japanese)</source>
        <translation>CP932 (日文)</translation>
    </message>
    <message>
        <source>CP949 (Korean)</source>
        <translation>CP949 (韩文)</translation>
    </message>
    <message>
        <source>The names in this file are written in:</source>
        <translation>此文件中名称的编码：</translation>
    </message>
</context>
<context>
    <name>trammel::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>trammel::Console</name>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Output of scripts</source>
        <translation>脚本输出</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>JavaScript, such as trammel.findAll(&quot;**/*bolt*&quot;).length</source>
        <translation>JavaScript，例如 trammel.findAll(&quot;**/*bolt*&quot;).length</translation>
    </message>
    <message>
        <source>A script is running.</source>
        <translation>脚本正在运行。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
</context>
<context>
    <name>trammel::Document</name>
    <message>
        <source>Make Front</source>
        <translation>设为前面</translation>
    </message>
    <message>
        <source>Add View</source>
        <translation>添加视图</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>Reset Position</source>
        <translation>重置位置</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Move in Tree</source>
        <translation>在树中移动</translation>
    </message>
</context>
<context>
    <name>trammel::DocumentTab</name>
    <message>
        <source>This work was not saved when Trammel last stopped. Save it to keep it.</source>
        <translation>Trammel 上次退出时此工作尚未保存。请保存以保留。</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>选择编码…</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
</context>
<context>
    <name>trammel::ExportJob</name>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Exported %1 files to %2.</source>
        <translation>已将 %1 个文件导出到 %2。</translation>
    </message>
</context>
<context>
    <name>trammel::Inquiry</name>
    <message>
        <source>Best Fit</source>
        <translation>最佳拟合</translation>
    </message>
</context>
<context>
    <name>trammel::Inspector</name>
    <message>
        <source>Attributes</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Select something to inspect it.</source>
        <translation>选择对象以查看详情。</translation>
    </message>
    <message>
        <source>The last of %L1 selected. Edits apply to all.</source>
        <translation>%L1 个所选对象中的最后一个。编辑将应用于全部。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>trammel::MainWindow</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>Reset Settings</source>
        <translation>重置设置</translation>
    </message>
    <message>
        <source>Reset all settings, shortcuts and the layout of the window?</source>
        <translation>要重置所有设置、快捷键和窗口布局吗？</translation>
    </message>
    <message>
        <source>%1 (saving)</source>
        <translation>%1（正在保存）</translation>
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
        <translation>仅装配体</translation>
    </message>
    <message>
        <source>Parts only</source>
        <translation>仅零件</translation>
    </message>
    <message>
        <source>Faces only</source>
        <translation>仅面</translation>
    </message>
    <message>
        <source>Edges only</source>
        <translation>仅边</translation>
    </message>
    <message>
        <source>Vertices only</source>
        <translation>仅顶点</translation>
    </message>
    <message>
        <source>%1 (Alt+0 for anything)  ·  %2</source>
        <translation>%1（Alt+0 选择任意）  ·  %2</translation>
    </message>
    <message>
        <source>The model has changed on disk. Reloading it drops your dimensions, views and moves.</source>
        <translation>磁盘上的模型已更改。重新加载将丢弃您的尺寸、视图和移动。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The model has changed on disk, and is shown as it was. %1</source>
        <translation>磁盘上的模型已更改，当前仍显示旧版本。%1</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and was reloaded.</source>
        <translation>%1 已在磁盘上更改，并已重新加载。</translation>
    </message>
    <message>
        <source>Model %1 of %2 in this folder</source>
        <translation>此文件夹中的第 %1 个模型，共 %2 个</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1 is still being exported. Stop that?</source>
        <translation>%1 仍在导出。要停止吗？</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Save your review of %1?</source>
        <translation>要保存对 %1 的评审吗？</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Cannot make the picture: %1.</source>
        <translation>无法生成图片：%1。</translation>
    </message>
    <message>
        <source>The mesh quality holds for models opened from now on. F5 reloads this one.</source>
        <translation>网格质量适用于此后打开的模型。按 F5 重新加载当前模型。</translation>
    </message>
    <message>
        <source>About Trammel</source>
        <translation>关于 Trammel</translation>
    </message>
    <message>
        <source>Trammel %1, a CAD viewer under the MIT licence.
It builds on Qt, Open CASCADE Technology, assimp and FreeType.</source>
        <translation>Trammel %1，采用 MIT 许可证的 CAD 查看器。
基于 Qt、Open CASCADE Technology、assimp 和 FreeType 构建。</translation>
    </message>
</context>
<context>
    <name>trammel::ProcessStack</name>
    <message>
        <source>Click to select  ·  Drag to pan  ·  Scroll to zoom  ·  M to measure</source>
        <translation>单击选择  ·  拖动平移  ·  滚轮缩放  ·  M 测量</translation>
    </message>
</context>
<context>
    <name>trammel::Reading</name>
    <message>
        <source>One pick is on the paper and another in the model, so they have no common scale.</source>
        <translation>一个对象在图纸上，另一个在模型中，二者没有共同的比例。</translation>
    </message>
</context>
<context>
    <name>trammel::ReviewPanel</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Play the views</source>
        <translation>播放视图</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Export the report as PDF</source>
        <translation>将报告导出为 PDF</translation>
    </message>
    <message>
        <source>Rename View</source>
        <translation>重命名视图</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Update from the Present View</source>
        <translation>用当前视图更新</translation>
    </message>
    <message>
        <source>Update View</source>
        <translation>更新视图</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Reorder Views</source>
        <translation>调整视图顺序</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete View</source>
        <translation>删除视图</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Delete Dimension</source>
        <translation>删除尺寸</translation>
    </message>
    <message>
        <source>Delete Finding</source>
        <translation>删除结果</translation>
    </message>
</context>
<context>
    <name>trammel::Saver</name>
    <message>
        <source>Cannot keep a copy of your unsaved work: %1.</source>
        <translation>无法为未保存的工作保留副本：%1。</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>The review is saved, but without %1: %2. Some of its measurements will be approximate.</source>
        <translation>评审已保存，但不含 %1：%2。部分测量值将为近似值。</translation>
    </message>
</context>
<context>
    <name>trammel::ScriptHost</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
</context>
<context>
    <name>trammel::SourceWatcher</name>
    <message>
        <source>Keep the View</source>
        <translation>保持视图</translation>
    </message>
</context>
<context>
    <name>trammel::StartPage</name>
    <message>
        <source>Open a Model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Drop a model here</source>
        <translation>将模型拖放到此处</translation>
    </message>
    <message>
        <source>Trammel</source>
        <translation>Trammel</translation>
    </message>
    <message>
        <source>Open a CAD model at once, and look inside it.</source>
        <translation>即刻打开 CAD 模型，查看其内部。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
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
        <translation>关闭 %1</translation>
    </message>
</context>
<context>
    <name>trammel::Tour</name>
    <message>
        <source>Show View</source>
        <translation>显示视图</translation>
    </message>
</context>
<context>
    <name>trammel::TraceJob</name>
    <message>
        <source>The view cannot be ray-traced: %1.</source>
        <translation>无法对视图进行光线追踪：%1。</translation>
    </message>
</context>
<context>
    <name>trammel::TreeModel</name>
    <message>
        <source>(no name)</source>
        <translation>（无名称）</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>The tree stays as it is: %1.</source>
        <translation>树保持不变：%1。</translation>
    </message>
</context>
<context>
    <name>trammel::TreePanel</name>
    <message>
        <source>Search the model</source>
        <translation>搜索模型</translation>
    </message>
    <message>
        <source>Model tree</source>
        <translation>模型树</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>%L1 found  ·  Enter selects them</source>
        <translation>找到 %L1 个  ·  Enter 选中</translation>
    </message>
</context>
<context>
    <name>trammel::View</name>
    <message>
        <source>Up Axis</source>
        <translation>向上轴</translation>
    </message>
</context>
<context>
    <name>trammel::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>三维视图</translation>
    </message>
    <message>
        <source>The model cannot be drawn: %1. Update the graphics driver, or start Trammel with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>无法绘制模型：%1。请更新显卡驱动，或使用 LIBGL_ALWAYS_SOFTWARE=1 启动 Trammel。</translation>
    </message>
    <message>
        <source>Ray-tracing the picture…</source>
        <translation>正在光线追踪图片…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this system offers none</source>
        <translation>需要 OpenGL 3.3，但此系统不支持</translation>
    </message>
</context>
</TS>
