
## Making a puzzle

command-make = 自分のパズルを作る
option-draft-name = 元にするパズルのコード（例: cat-hard-brie）
option-draft-size = 一辺のマス数（7〜11）
button-place = 置く
button-line = 線
button-end-line = 線を終了
button-redo = 進む
button-text = 文字
button-new = 新規
button-harder = 難しく
button-play-it = 遊ぶ
button-edit = 編集
button-edit-here = ここで編集
fixture-wall = 壁
fixture-floor = 床
fixture-start = スタート
fixture-exit = 出口
draft-title = あなたの下書き
draft-menu = 置くもの
draft-cursor = { $mark } の下: { $under } · { $place }
draft-under-cursor = カーソルの下: { $name }。
alt-piece-cursor = カーソルは{ $place }。
draft-retired = 下書きは別の非公開メッセージで続いています。
draft-gone = この下書きは期限切れか、消去されました。`/make` で新しく始められます。

## A draft's verdict, and its line of news. Each should fit one line of a phone.

verdict-par = パー{ $par }
verdict-idle = { $names }は{ $count ->
        [1] 影響なし
       *[other] どれも影響なし
    }
verdict-pending = パーを計算中…
verdict-no-start = スタートがありません
verdict-no-exit = 出口がありません
verdict-no-way-out = 脱出できません
verdict-walled-off = { $name }が壁の向こうで脱出不能
verdict-door-without-key = ドアのカギがありません
verdict-hole-without-twin = 対になる穴がありません
verdict-too-intricate = 複雑すぎます。しかけを減らして
verdict-daily = 今日のデイリーに似ていてパーは非表示
draft-tip-first = 移動して、メニューで選び、**{ button-place }**。
draft-tip-line = **{ button-line }**なら動くたびに置けます。
draft-tip-drawing = 線を描いています。矢印ごとに置きます。
draft-edge = ここが端です。
draft-limit = { $name }は{ $most }つまでです。
draft-nothing-to-undo = 戻せる変更はありません。
draft-nothing-to-redo = 進められる変更はありません。
draft-replaced = **{ button-undo }**で前の下書きに戻せます。
draft-caught-up = 表示を更新しました。もう一度押してください。
draft-needs-par = パーが出ている下書きでのみ使えます。
harder-done = 前はパー{ $par }。**{ button-undo }**で元に戻せます。
harder-none = 数マスの変更では難しくできませんでした。
harder-overtaken = 下書きが変わりました。もう一度**{ button-harder }**。

## A draft's form. Its label holds 45 characters, and a description 100.

draft-form-label = マス
draft-form-description = 1行に1列ずつ、上の文字か盤面の絵文字で書きます。
draft-form-slip = さきほどの入力です。捨てるには空のまま送信してください。
slip-is-kept = ⚠️ { $problem }入力は**{ button-text }**に残っています。
slip-empty = マスがないため、変更はありません。
slip-stranger = { $row }行目の { $mark } は使えません。
slip-uneven = { $row }行目が{ $width }マスではなく{ $length }マスです。
