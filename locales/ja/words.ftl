
## The look in words, for a screen reader

button-describe = 読み上げ
button-more-rows = 続きの行
words-last-move = 直前の手：{ $legs }。
words-last-wait = 直前の手：待ちました。
words-last-undo = 1手戻しました。
words-last-restart = 最初からやり直しました。
words-leap = 穴を通る
words-route = 最短ルート：{ $legs }。
words-way-open = { $heading }：{ $tiles }マス空き、その先は{ $end }。
words-way-ends = { $heading }：{ $end }。
words-wall = 壁
words-fog = 霧
words-exit = 出口
words-floor = 床
words-you = あなた
words-rows = { $left }〜{ $right }列を1行ずつ。名前のない列は壁です。
words-row = { $row }行：{ $tiles }。
words-tile = { $name } { $from }
words-stretch = { $name } { $from }〜{ $to }
words-together = { $things }
words-heading = { $way ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
words-last-undo-restart = やり直しを取り消しました。
words-no-maze = レース中でないため、説明できる迷路はありません。
