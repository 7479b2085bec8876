## When Discord does not take an answer

answer-refused = Discord 拒收了机器人的回复。可能是回复内容或文件名被本服务器的 AutoMod 拦下了。
answer-failed = Discord 接收机器人的回复时出了故障。如果没看到回复，请再试一次。
answer-cut-short = 机器人还没来得及回复就被关闭了。等它恢复后再试吧。
form-too-late = 等得太久了，请再点一次按钮。
