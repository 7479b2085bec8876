## /settings

command-settings = このサーバーでのMaze Ratの設定を確認・変更する
option-recap = 毎日、昨日の上位者を発表するかどうか
option-default-look = 自分で選んでいないメンバーに使う、ボードの表示方法
option-language = 公開のボードとメッセージの言語
option-strike = メンバー1人を、このサーバーの今日のランキングから除外する
choice-recap = { $recap ->
        [off] オフ
        [no-channel] オン（専用チャンネルなし）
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
option-channel = ボットがデイリーを自動で投稿するチャンネル
option-remove = メンバー1人を、戻すまでこのサーバーの全ランキングから除外する
option-restore = 除外したメンバーを、このサーバーのランキングに戻す
settings-removed = <@{ $id }> さんを、このサーバーの全ランキングから除外しました。`/settings restore:` で戻せます。
settings-restored = <@{ $id }> さんを、このサーバーのランキングに戻しました。
settings-not-removed = <@{ $id }> さんは無期限の除外を受けていないため、変更はありません。今日だけの除外は取り消せません。
settings-channel = デイリーのチャンネル：<#{ $id }>
settings-no-channel = デイリーのチャンネル：**なし**
permission-view-channel = 「チャンネルを見る」
permission-send-messages = 「メッセージを送信」
channel-lacks = 設定は変更していません。<#{ $id }> でボットに { $missing } の権限がありません。許可してから、もう一度お試しください。
channel-needs-install = 設定は変更していません。自動で投稿できるのは、ボットを追加したサーバーだけです。
channel-fallback = 投稿できるようになるまでは、その日最初の `/daily` で結果を発表します。`/settings channel:` で再試行できます。
channel-gone = ⚠️ そのチャンネルは存在しません。 { channel-fallback }
channel-forbidden = ⚠️ ボットが投稿できません。{ permission-view-channel }と{ permission-send-messages }の権限が必要です。 { channel-fallback }
channel-refused = ⚠️ Discordに投稿を拒否されました。AutoModのルールが原因かもしれません。 { channel-fallback }
