"""Both methods written straight from their definitions, with loops and dictionaries.

A corpus is a list of sentences, each a list of content words. A capital marks a name.
"""

import math
from collections import Counter
from fractions import Fraction


class Oracle:
    def __init__(self, sentences, parameters):
        self.written = sentences
        self.sentences = [[word.lower() for word in sentence] for sentence in sentences]
        self.p = parameters
        self.f = Counter(word for sentence in self.sentences for word in sentence)
        self.m, self.n = self.f.total(), len(self.f)

    def occurrences(self, target):
        """(sentence number, start, end) of each run of the target's words."""
        words = target.split()
        return [
            (number, start, start + len(words))
            for number, sentence in enumerate(self.sentences)
            for start in range(len(sentence))
            if sentence[start : start + len(words)] == words
        ]

    def is_name(self, number, place):
        return place > 0 and self.written[number][place][0].isupper()

    def counts(self, target):
        """fb and the weighted count of every word near the target."""
        found = self.occurrences(target)
        slots = [sum(len(s) + 1 for s in self.sentences[:number]) + at for number, at, _ in found]
        own = [
            (1 - 0.8 * self.p.damping * self.is_name(number, start))
            / math.sqrt(sum(abs(slot - other) <= 2000 for other in slots)) ** self.p.damping
            for (number, start, _), slot in zip(found, slots, strict=True)
        ]
        fb, weighted = Counter(), Counter()
        for (number, start, end), weight in zip(found, own, strict=True):
            for place, word in enumerate(self.sentences[number]):
                distance = start - place if place < start else place - end + 1
                if 1 <= distance <= self.p.alpha:
                    fb[word] += 1
                    weighted[word] += weight / (sum(own) / len(own)) / distance
        return fb, weighted

    def pmi(self, target):
        """The words of positive PMI, as the method reckons it."""
        fb, weighted = self.counts(target)
        f_w, values = len(self.occurrences(target)), {}
        for t in fb.keys() - target.split():
            if self.p.method == "paper":
                values[t] = math.log2(Fraction(fb[t] * self.m, self.f[t] * f_w))
            elif self.f[t] >= self.p.floor:
                evidence = min(fb[t], 1.5 * weighted[t])
                names = sum(self.is_name(number, at) for number, at, _ in self.occurrences(t))
                value = math.log2(weighted[t] * self.m / (self.f[t] * f_w)) - self.p.shift
                value *= evidence / (evidence + self.p.half_evidence)
                value *= 1 - 0.4 * self.p.damping * names / self.f[t]
                values[t] = round(value * 2**19) / 2**19
        return {t: value for t, value in values.items() if value > 0}

    def beta(self, target):
        return math.log(len(self.occurrences(target))) ** 2 * math.log2(self.n) / self.p.delta

    def listed(self, target):
        fb, pmi = self.counts(target)[0], self.pmi(target)
        return sorted(pmi, key=lambda t: (-pmi[t], -fb[t], t))[: math.floor(self.beta(target))]

    def total(self, own, other):
        pmi = self.pmi(other)
        counted = self.listed(other) if self.p.overlap == "lists" else pmi
        return sum(pmi[t] ** self.p.gamma for t in self.listed(own) if t in counted)

    def standing(self, word, target):
        pmi = self.pmi(target)
        return (pmi[word] / max(pmi.values())) ** self.p.gamma if word in self.listed(target) else 0

    def score(self, a, b):
        if self.p.method == "paper":
            sides = ((a, b), (b, a))
            return sum(self.total(x, y) / len(self.listed(x)) for x, y in sides if self.listed(x))
        scale = math.sqrt(2 * self.total(a, a) * 2 * self.total(b, b))
        value = (self.total(a, b) + self.total(b, a)) / scale if scale else 0
        if a != b and self.p.overlap == "positive":
            value = 0.9 * value + 0.1 * (self.standing(a, b) + self.standing(b, a)) / 2
        return min(value**self.p.power, 1)
