"""The facts of Chinese, in simplified or traditional characters. Its lists are model-written."""

from engine.languages.en.facts import LANGUAGE as ENGLISH
from engine.languages.facts import Language, words
from engine.languages.segmenting import Segmenter
from engine.languages.terminology import Terminology, phrases
from engine.languages.zh.words import parts, segments

_FUNCTION_WORDS = """
的 地 得 了 着 过 之 所 等 等等 吗 呢 吧 啊 们 个 些 种 一 二 两 三 一个 一些 一种 一下 一样 多个
每个 我 你 您 他 她 它 我们 你们 他们 她们 它们 自己 其 其中 其他 其它 此 该 这 那 这个 那个 这些
那些 这种 这样 那样 这里 那里 这是 那么 什么 怎么 怎样 如何 哪 哪些 谁 每 各 某 某些 某个 任何 所有
许多 很多 本 在 从 向 对 对于 关于 把 被 给 让 使 为 为了 以 于 由 由于 与 跟 同 比 按 按照 根据
通过 到 至 用于 作为 上 下 中 里 内 外 前 后 时 之前 之后 之间 以上 以下 以前 以后 如下 下面 上面
来说 的话 时候 和 及 以及 或 或者 还是 而 而且 并 并且 但 但是 然而 因为 因此 所以 如果 若 虽然 尽管
即使 则 即 当 如 例如 比如 然后 不 没 没有 无 未 非 也 都 就 还 又 再 才 只 仅 很 更 最 太 非常 已
已经 将 正在 是否 不是 不要 是 有 会 能 要 可 可以 可能 能够 不能 不会 应 应该 应当 必须 来 去 请 著
過 嗎 們 個 種 兩 一個 一種 我們 你們 他們 它們 該 這 這個 那個 這些 這種 這樣 這裡 那麼 什麼 每個
許多 從 對 對於 關於 給 讓 為 為了 於 由於 與 根據 通過 用於 作為 裡 內 後 時 之後 之間 並 並且 因為
雖然 則 當 然後 沒 沒有 無 還 僅 已經 將 會 能夠 不會 應 應該 必須 來 請
"""

LANGUAGE = Language(
    "zh",
    "Chinese",
    other_codes=("cmn",),
    other_names=words("中文 汉语 漢語 简体中文 繁體中文 chinois chinesisch chino chinees"),
    place=8,
    frequency_list="large_zh",
    has_grammar=True,
    segmenter=Segmenter(segments, parts),
    # Latin letters in Chinese text are as a rule English.
    function_words=words(_FUNCTION_WORDS) | ENGLISH.function_words,
    coordinators=words("和 与 與 及 或"),
    contrast_frames=phrases(
        "X 或/或者/还是/而非 Y | X 而 不是 Y | 不是 X 而是 Y | 不是 X ，/, 而是 Y"
    ),
    negators=words("不 非 无 未 没有"),
    negative_prefixes=words("不 非 无"),
    terminology=Terminology(
        naming_cues=phrases("称为/称作/称之为/叫做/叫作/所谓/稱為/稱作/所謂 | 所谓/所謂 的"),
        defining_cues=phrases("是 指/一种/一个/一種/一個 | 指 的 是 | 定义/定義 为/為"),
        glossing_cues=phrases(",/( 即/也就是"),
        alias_cues=phrases(",/( 或/又称/也称/简称/又稱/簡稱"),
        pointing_back=words(
            "这 这个 这些 这种 这样 那 它 它们 该 此 其 但 但是 因此 所以 而 然后 這"
        ),
        context_bound=words("我 我们 你 您 这 这个 这些 这里 上述 下列 以下 如下 参见 我們 這"),
        pointing=words(
            "上述 下列 不同 相同 同样 类似 相关 相应 各种 特定 额外 当前 现在 目前 整个"
        ),
        labels=words("表 图 章 节 页 附录 圖 節 頁 附錄"),
        empty_nouns=words(
            "人 事 事情 东西 情况 时间 方面 部分 例子 示例 结果 原因 问题 内容 方式 地方 年 月 日 "
            "天 列表 说明 细节 目的 注意 提示 版本 者 性 化 情況 時間 結果 問題 內容 說明"
        ),
        general_nouns=words(
            "方法 过程 类型 功能 信息 工作 作用 条件 水平 形式 基础 因素 特点 数量 大小 名称 名字 "
            "值 任务 步骤 概念 影响 关系 过程 過程 類型 資訊 條件 名稱"
        ),
        general_modifiers=words(
            "新 旧 大 小 好 高 低 多 少 重要 主要 基本 一般 简单 常见 典型 必要 正确 合适 适当 "
            "有用 完整"
        ),
    ),
)
