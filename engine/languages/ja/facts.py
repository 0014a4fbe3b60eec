"""The facts of Japanese. Its lists of words are model-written."""

from engine.languages.en.facts import LANGUAGE as ENGLISH
from engine.languages.facts import Language, words
from engine.languages.ja.words import parts, segments
from engine.languages.segmenting import Segmenter
from engine.languages.terminology import Terminology, phrases

# Auxiliaries are function words by their class, in all their forms.
_FUNCTION_WORDS = """
は が を に へ と で の も や か から まで より など だけ しか ほど くらい ばかり ね よ な ば て し
たり ながら けれど つつ ずつ のみ って ん お ご 等 中 後 前 上 下 内 間 時 際 他 ほか 以上 以下 以外
次 毎 各 つ 個 これ それ あれ どれ この その あの どの ここ そこ どこ これら それら こう そう どう
何 誰 いつ いくつ 私 わたし 僕 あなた 彼 彼女 我々 自分 こと 事 もの 物 ため 為 よう 様 ところ とき
わけ はず まま 方 場合 また または 又 および 及び そして しかし ただし あるいは もしくは つまり なお
もし もう まだ すでに とても よく 全て すべて 多く 同じ 例えば たとえば あらゆる する し さ せ すれ
いる い ある あり あっ あれ なる なり なっ なら なれ ない なく なかっ なけれ できる でき いう いい
いっ いわ よる より よっ よれ おく おい おり おけ つい くる き ください 下さい しまう しまい しまっ
関し 関する 対し 対する
限り かぎり それぞれ 実際 共 一切
"""

LANGUAGE = Language(
    "ja",
    "Japanese",
    other_names=words("日本語 japonais japanisch japones japans"),
    place=9,
    frequency_list="large_ja",
    has_grammar=True,
    segmenter=Segmenter(segments, parts),
    # Latin letters in Japanese text are as a rule English.
    function_words=words(_FUNCTION_WORDS) | ENGLISH.function_words,
    has_postpositions=True,
    contrast_frames=phrases("X か/または/あるいは/もしくは Y | X で は なく Y"),
    negators=words("不 非 無 未"),
    negative_prefixes=words("不 非 無 未"),
    terminology=Terminology(
        naming_cues=phrases("いわゆる | と 呼ば れる"),
        defining_cues=phrases("と は | と 呼び/呼ぶ/いい/言い/いう/言う"),
        alias_cues=phrases("( 別名"),
        pointing_back=words(
            "これ それ この その これら それら また しかし そして ただし つまり なお"
        ),
        context_bound=words("私 あなた ここ これ この 上記 下記 以下 次 参照"),
        pointing=words("上記 下記 前述 後述 同様 特定 現在 最近 今 複数 一部 全体 最初 最後 通常"),
        labels=words("表 図 章 節 項 ページ 付録"),
        empty_nouns=words(
            "人 例 結果 理由 問題 内容 部分 状況 時間 年 月 日 点 目的 詳細 説明 注意 注記 必要 "
            "可能性 リスト ヒント 使用 利用 場所 程度"
        ),
        general_nouns=words(
            "方法 情報 機能 種類 状態 条件 形式 名 名前 値 数 作業 手順 概念 影響 関係 基本 "
            "サイズ タイプ"
        ),
        general_modifiers=words(
            "新しい 古い 大きい 小さい 良い 高い 低い 多い 少ない 重要 主要 基本的 一般的 典型的 "
            "簡単 適切"
        ),
        # ユーザ and ユーザー are one word.
        respellings=((r"(?<=[ァ-ヺー]{2}[ァ-ヺ])ー(?= |$)", ""),),
    ),
)
