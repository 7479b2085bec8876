## Buttons

button-stride = 移動：{ $stride ->
        [dash] ダッシュ
       *[step] 1歩
    }
button-type = 入力
button-look = 表示
button-quit = やめる
button-wait = 待つ
button-undo = 戻す
button-restart = 最初から
button-hint = ヒント
button-next = 次へ
button-play-again = もう一度
button-watch = ネズミを見る
button-keep-playing = 続ける
button-play-here = ここで遊ぶ
button-play-privately = 非公開で遊ぶ
button-watch-privately = 非公開で見る
button-back = 戻る
button-pause = 一時停止
button-resume = 再開
button-step = 1歩進む
button-junction = 次の分かれ道
button-skip = スキップ
button-replay = リプレイ
button-tremaux = トレモー法で試す
button-play-this = この迷路で遊ぶ
button-use-guess = これを使う
button-another-guess = 別の候補
button-erase = データを削除する
