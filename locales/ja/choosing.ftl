## Choosing a maze

rival-options = { $options } はどれも迷路を選ぶオプションです。1つだけ指定してください。
legend-without-file = `legend` は `file` の読み方を指定するものです。ファイルを添付するか、`legend` を外してください。
file-without-kind = そのファイルには、ネコの `C` やチーズの `o` などの仕掛けがありません。仕掛けを加えるか、`kind:ice` を指定して氷にするか、`/maze` で遊んでください。
not-a-puzzle = { $name } は通常の迷路なので、`/maze` で遊べます。{ puzzle-code-form }
no-such-puzzle = { $name } というパズルはありません。{ puzzle-code-form }
puzzle-code-form = パズルのコードは、`cat-hard-brie` のように種類・難易度・単語をつなげたものです。
puzzle-in-fog = パズルは全体を見て考えるものなので、`fog` は使えません。外してください。
no-such-maze = { $name } という迷路はありません。選べるのは { $names } です。`medium-cheese` のように、サイズ・ハイフン・32文字までの英数字をつなげたコードも使えます。
other-count = ほか{ $others }件
in-file = { $file }：{ $cause }
download-refused = ファイルをダウンロードできませんでした（Discordの応答：{ $status }）。もう一度アップロードしてください。
download-timed-out = ファイルをダウンロードできませんでした（10秒でタイムアウト）。もう一度アップロードしてください。
download-failed = ファイルをダウンロードできませんでした（接続エラー）。もう一度アップロードしてください。
message-has-no-maze = そのメッセージには迷路がありません。迷路の図、添付ファイル、または `medium-brie` のようなコードが必要です。
message-is-no-board = そのメッセージはゲームや自動探索のボードではないので、遊べる迷路がありません。
maze-is-in-fog = 霧の迷路なので、コピーするとネタバレになってしまいます。
maze-is-secret = まだ遊んでいない人がいる迷路なので、コピーするとネタバレになってしまいます。
legend-needs-upload = { $cause }凡例を指定するには、`/maze file:` で迷路をアップロードしてください。
guess = **この迷路でしょうか**（候補 { $number }/{ $total }）。次回は凡例に { $legend } を指定してください。
guess-expired = その候補は期限切れか、データが削除されています。もう一度ファイルを送ってください。
