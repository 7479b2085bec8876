## Who may do what

starter-named = 開始した人（<@{ $id }>）
starter-forgotten = 開始した人
denied-until-idle = { $starter }か「メッセージの管理」権限のある人以外は、操作のないまま10分たつまでできません。{ $instead }
denied-end-game =
    プレイ中のゲームが終わってしまいます：{ $link }
    { denied-until-idle }
denied-spoil-game =
    プレイ中のゲームのネタバレになってしまいます：{ $link }
    { denied-until-idle }
denied-spoil-fog =
    非公開でも、プレイ中の霧のゲームのネタバレになってしまいます：{ $link }
    { denied-until-idle }
denied-control-run =
    ほかの人の自動探索を中断してしまいます：{ $link }
    { $starter }か「メッセージの管理」権限のある人以外は、ネズミが止まって10分たつまでできません。{ $instead }
denied-move-solo = このボードを動かせるのは <@{ $id }> さんだけです。{ $instead }
instead-button = かわりに、自分専用の非公開ボードを開けます。
instead-wait = そのゲームが終わってから、もう一度どうぞ。
resume-starter-only = このゲームを続けられるのは、開始した人か「メッセージの管理」権限のある人だけです。
resume-moderator-only = モデレーターが終了したゲームなので、続けられるのは「メッセージの管理」権限のある人だけです。
board-not-yours = それはほかの人の非公開ボードです。
