// What the other checks say their expectations with.
Object.defineProperty(trammel, "expect", {value: {
    same(found, wanted) {
        if (JSON.stringify(found) !== JSON.stringify(wanted)) throw new Error(`${JSON.stringify(found)} is not ${JSON.stringify(wanted)}`);
    },
    near(found, wanted, tolerance = 1e-6) {
        const gaps = [].concat(wanted).map((x, i) => Math.abs([].concat(found)[i] - x));
        if (!gaps.every(gap => gap <= tolerance)) throw new Error(`${found} is not ${wanted}`);
    },
    refusal(act, words) {
        try {
            act();
        } catch (error) {
            if (error.message.includes(words)) return;
            throw error;
        }
        throw new Error(`nothing said “${words}”`);
    },
}});
