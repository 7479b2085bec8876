## The form for typed moves

form-title = 输入你的走法
form-label = 走法
form-description = { $kind ->
        [cat] u 向上，d 向下，l 向左，r 向右，w 等待。每个字母算一步。
        [ice] u 向上，d 向下，l 向左，r 向右。每个字母滑一次。
       *[other] u 向上，d 向下，l 向左，r 向右。每个字母走一格。
    }
form-placeholder = rrrrdd 或 4r 2d
typed-overtaken = 没有移动：你输入的时候，别人先走了。
text-is-kept = { $problem }点击“**{ button-type }**”可以找回刚才的内容。
