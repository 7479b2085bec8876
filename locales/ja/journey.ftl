
## The journey

command-journey = はじめの一歩から達人まで、全100ステージの冒険
button-maze = 迷路
button-journey = 冒険
button-daily = デイリー
button-map = マップ
button-skip-level = スキップ
button-hard-mix = 難しいミックス
journey-title-of-world = ワールド{ $world }：{ $name }
journey-world-1 = 食料庫
journey-world-2 = 氷室
journey-world-3 = 倉庫
journey-world-4 = 地下室
journey-world-5 = 台所
journey-world-6 = 物置
journey-world-7 = 壁の中
journey-world-8 = 屋根裏
journey-world-9 = 屋根の上
journey-world-10 = 帰り道
journey-tally = ⭐ { $stars }/{ $most } · クリア：{ $wins }/{ $levels }
journey-wins-needed = あと{ $wins }つクリアでワールド{ $world }へ。
journey-world-opened = 🔓 **{ $world }** が開きました。
journey-world-finished = 🏅 **{ $world }** を制覇しました！
journey-finished =
    🏆 **ネズミは家に帰り着きました。冒険を制覇！**
    全100ステージをクリアし、⭐ は { $stars }/{ $most } です。「**{ button-hard-mix }**」で、いつでも新しいパズルに挑めます。
journey-best-kept = ここでのベストは { $stars } のままです。
journey-left = 別のステージに移りました。ここでの手は残っています。
journey-no-other-level = ほかに未クリアのステージはありません。「**{ button-map }**」から、どれでも遊び直せます。
journey-world-shut = そのワールドはまだ開いていません。7つクリアすると次のワールドが開きます。
journey-not-finished = ワールドの10ステージをすべてクリアすると、カードをシェアできます。
journey-map-title = 🗺️ **あなたの冒険**
journey-map-key = 各ステージのスター（- は未クリア）
journey-map-here = 現在地は `{ $code }` です。
journey-choose-level = ワールド{ $world }のステージで遊ぶ
alt-map = 各ステージのスターを示した冒険のマップ。{ $total }
journey-card = 🏅 { $name } さんが **{ $world }** を制覇！
journey-card-of-all = 🏆 { $name } さんが **冒険のすべて** を制覇！
journey-invitation = もっと遊ぶなら { $command } へ。100ステージで1つずつ学べます。
journey-not-counted = これは冒険のステージです。記録されるのは { $command } で遊んだときだけです。

## What a world's first two levels teach, in one sentence

lesson-walk = 矢印で出口まで歩こう。
lesson-ice-stop = 氷の上で曲がるには、まず壁まですべろう。
lesson-crate-no-pull = 木箱は押せますが、引くことはできません。
lesson-one-key = カギ1つで、すべてのドアが一度に開きます。
lesson-wait = 「**{ button-wait }**」を押すと、その場にいる間にネコが動きます。
lesson-crate-in-trap = ワナに入るとつかまるので、先に木箱を押し込もう。
lesson-cat-in-trap = ネコをワナに誘い込むと、どちらも消えます。
lesson-hole-again = 穴からいったん出て入り直すと、もう一度通れます。
lesson-door-holds-cat = ドアを閉めたままなら、ネコは出られません。
lesson-crate-stops-slide = 木箱をうまく置けば、氷の上で止まれます。
lesson-hole-behind-cat = 穴を使えば、ネコの後ろに回れます。
lesson-crate-walls-cat = ネコは木箱を通り抜けられません。
lesson-all-together = 新しい仕掛けはないので、学んだことをすべて使おう。
