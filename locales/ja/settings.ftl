## /settings

command-settings = このサーバーでのMaze Ratの設定を確認・変更する
option-recap = その日最初の /daily で、昨日の上位者を発表するかどうか
option-default-look = 自分で選んでいないメンバーに使う、ボードの表示方法
option-language = 公開のボードとメッセージの言語
option-strike = メンバー1人を、このサーバーの今日のランキングから除外する
choice-recap = { $recap ->
        [off] オフ
       *[on] オン
    }
choice-no-default = 指定なし
choice-language = { $name }
settings-title = ⚙️ **このサーバーの設定**
settings-recap = 朝の結果発表：**{ $value }**
settings-look = 未選択のメンバー向けの表示：**{ $value }**
settings-language = 公開メッセージの言語：**{ $value }**
settings-saved = 保存しました。
settings-struck = <@{ $id }> さんを、このサーバーの今日のランキングから除外しました。
settings-denied = `/settings` を使えるのは「サーバー管理」権限のある人だけです。
settings-need-server = `/settings` はサーバーの中でのみ使えます。
