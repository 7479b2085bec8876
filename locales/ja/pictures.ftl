
## 迷路の画像

picture-read = 画像をこのように読み取りました。青が壁、緑の丸がスタート、赤い四角が出口です。
picture-unclear-ends = 画像からはスタートと出口を1つずつに絞れないため、推測しています。
picture-unclear-walls = 画像にはっきりしない壁があり、それによってルートが変わります。
picture-no-route = 画像のスタートと出口を結ぶルートがありません。読み違えたかもしれません。
picture-in-doubt = { $cause }`check --guesses` で候補を一覧できます。最有力の候補の凡例は { $legend } です。
picture-no-maze = この画像からは迷路を読み取れませんでした。読み取れるのは、線やブロックで描かれた正方形のマス目の迷路を真上から見た画像です。円形、六角形、斜めから撮った写真は読み取れません。
picture-too-big = 画像は最大 { $most } MB です。小さくしたものか、スクリーンショットを送ってください。
picture-too-many-pixels = この画像は { $width } × { $height } ピクセルですが、上限は { $most } メガピクセルです。小さくしたものか、スクリーンショットを送ってください。
picture-too-many-tiles = この画像の迷路は { $width } × { $height } マスですが、1辺は最大 { $most } マスです。
picture-damaged = この画像は壊れているか、途中で切れています。保存し直して送ってください。
reading-file-other-picture = この形式の画像は読み取れません。PNG、JPEG、WebP、GIF のいずれかで保存してください。
picture-no-pieces = 画像から読み取れるのは壁、スタート、出口だけで、このパズルの駒は読み取れません。パズルはテキストで送ってください。
picture-legend = 画像の凡例に使えるのは `start` と `exit` だけです。行と列で指定してください：`start=2,1 exit=20,21`
picture-end-on-wall = 画像の { $position } は壁です。行、列の順に、壁も含めて1から数えて指定してください。
picture-same-tile = 凡例のスタートと出口が同じマスです。
picture-not-attached = ここではルート入りの画像を添付できません。ネズミに道を案内させることはできます。
read-picture-as = 画像から { $width } × { $height } として読み込みました。スタートは{ $start }、{ $ending }。
alt-picture-reading = 壁を青でなぞり、スタートに緑の丸、出口に赤い四角を付けた画像。
alt-picture-route = 最短ルートがあれば、緑の丸から赤い四角まで赤で描いた画像。
help-solve-this-maze = - **{ $name }**（同じメニューから）：ネズミに解かせる、または画像にルートを描く
