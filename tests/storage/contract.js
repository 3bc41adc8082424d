// What every GameStorage must do. A case uses nothing from outside itself, so that a page can run it too.
export const contract = {
  "a key that was never set is null": {
    run: async (storage) => [await storage.getItem("none"), await storage.removeItem("none")].map(String),
    gives: ["null", "undefined"],
  },
  "an item is set, replaced and removed": {
    async run(storage) {
      await storage.setItem("key", "a longer first value");
      await storage.setItem("key", "second");
      const kept = await storage.getItem("key");
      await storage.removeItem("key");
      return [kept, await storage.getItem("key")];
    },
    gives: ["second", null],
  },
  "any text comes back as it was": {
    async run(storage) {
      const changed = [];
      for (const text of ["", "null", "\ufeffa\r\nb\0 ", "Żółw Ёж 🎲", "é".repeat(1_000_000)]) {
        await storage.setItem("key", text);
        await storage.updateItem("key", (old) => old + text);
        if ((await storage.getItem("key")) !== text + text) changed.push(text.slice(0, 20));
      }
      return changed;
    },
    gives: [],
  },
  "keys that look alike stay apart": {
    async run(storage) {
      const long = "k".repeat(400);
      const keys = [
        "a:b",
        "A:B",
        "a.b",
        "a/b",
        "../a",
        "a b",
        "*",
        "",
        "__proto__",
        "é",
        "e\u0301",
        `${long}1`,
        `${long}2`,
      ];
      for (const key of keys) await storage.setItem(key, `of ${key}`);
      const values = await Promise.all(keys.map((key) => storage.getItem(key)));
      return keys.filter((key, index) => values[index] !== `of ${key}`);
    },
    gives: [],
  },
  "an update sees null, an empty text, then the last value": {
    async run(storage) {
      const seen = [];
      for (const next of ["", "one", "two"]) await storage.updateItem("key", (old) => (seen.push(old), next));
      return [...seen, await storage.getItem("key")];
    },
    gives: [null, "", "one", "two"],
  },
  "an update that throws writes nothing, fails with that error, and holds up no other": {
    async run(storage) {
      const refusal = new Error("No.");
      let caught;
      await storage.setItem("key", "kept");
      try {
        await storage.updateItem("key", () => {
          throw refusal;
        });
      } catch (error) {
        caught = error;
      }
      await storage.updateItem("key", (old) => `${old}!`);
      return [caught === refusal, await storage.getItem("key")];
    },
    gives: [true, "kept!"],
  },
  "overlapping updates all count": {
    async run(storage) {
      const addOne = () => storage.updateItem("key", (old) => String(Number(old) + 1));
      await Promise.all(Array.from({ length: 30 }, addOne));
      return storage.getItem("key");
    },
    gives: "30",
  },
};
