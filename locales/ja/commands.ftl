## Commands, options and choices

command-maze = 迷路を始める。プレイ中の迷路があれば再表示する
command-puzzle = ネコを出し抜く、木箱を押す、氷をすべる、ミックスに挑む
command-solve = ネズミが迷路を解くようすを1歩ずつ見る
command-compare = 1つの迷路で、すべての解法を比べる
command-forget = Botが保存しているあなたのデータをすべて削除する
option-name = 迷路の名前、または medium-cheese のようなコード
option-size = このサイズでランダムな迷路を作る
option-file = 自作の迷路（テキストファイルまたは画像）
option-legend = ファイルの読み方を示す凡例。例：wall=1 start=2 exit=9,14
option-fog = まだ見ていない場所を霧で隠す
option-private = 自分だけに表示する
option-look = ボードの表示方法。次回からもこの表示になります
option-solo = ボードは全員に見せて、動かすのは自分だけにする
option-generator = 新しい迷路を作るアルゴリズム
option-loops = 新しい迷路のループの数
option-algorithm = 探索の方法（省略すると right-hand）
option-speed = 進む速さ。「一時停止」ならスタートで待ちます
option-kind = パズルの種類
option-level = 新しいパズルの難易度
option-puzzle-name = cat-hard-brie のようなパズルのコード
option-puzzle-file = 自作のパズル（ネコは C、チーズは o などで描いたテキストファイル）
choice-size = { $size ->
        [small] 小
        [large] 大
        [huge] 特大
       *[medium] 中
    }（{ $width } × { $height }）
choice-look = { $look ->
        [words] ことば
        [emoji] 絵文字
        [picture] 画像
       *[text] テキスト
    }
choice-speed = { $speed ->
        [fast] はやい
        [slow] ゆっくり
        [paused] 一時停止
       *[normal] ふつう
    }
choice-kind = { $kind ->
        [mix] ミックス
        [cheese] チーズ
        [ice] 氷
       *[cat] ネコ
    }
choice-level = { $level ->
        [medium] 中級
        [hard] 上級
       *[easy] 初級
    }
choice-algorithm = { $name ->
        [right-hand] { $name }（右手法）
        [left-hand] { $name }（左手法）
        [tremaux] { $name }（トレモー法）
        [bfs] { $name }（幅優先探索）
        [astar] { $name }（A*探索）
        [dfs] { $name }（深さ優先探索）
        [pledge] { $name }（プレッジ法）
        [dead-ends] { $name }（行き止まり埋め）
       *[other] { $name }
    }
choice-generator = { $name ->
        [backtracker] { $name }（穴掘り法）
        [prim] { $name }（プリム法）
        [kruskal] { $name }（クラスカル法）
        [wilson] { $name }（ウィルソン法）
        [binary-tree] { $name }（二分木法）
        [division] { $name }（再帰分割法）
       *[other] { $name }
    }
