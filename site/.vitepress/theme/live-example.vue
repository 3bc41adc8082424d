<script setup>
import { withBase } from "vitepress";
import { onMounted, ref, watch } from "vue";

const props = defineProps({ code: String, isOpen: Boolean });
const original = decodeURIComponent(props.code);
const [text, page, problem, runs] = [ref(original), ref(), ref(""), ref(0)];
const isEditing = ref(false);

/** Runs in the example's page, before its own scripts. Each run starts afresh, stores nothing in the browser, and has no page for a projector. */
function prepare() {
  const tell = (message) => frameElement.dispatchEvent(new CustomEvent("problem", { detail: message }));
  addEventListener("error", ({ message }) => tell(message ?? "A script could not be loaded."), true);
  addEventListener("unhandledrejection", ({ reason }) => tell(String(reason?.message ?? reason)));
  addEventListener("word-peril-error", ({ detail }) => tell(detail[0].message));
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
  for (const element of document.querySelectorAll("*"))
    if (element.localName.startsWith("word-peril-"))
      Object.assign(element, { storage, storageKey: String(Math.random()), audienceSrc: undefined });
}

function run() {
  const body = text.value.replaceAll('"/vendor/', `"${withBase("/vendor/")}`);
  const script = "script";
  page.value = `<!doctype html><html lang="en"><body style="margin: 0">${body}<${script}>(${prepare})()</${script}>`;
  problem.value = "";
  runs.value++;
}

function edit() {
  isEditing.value = true;
  if (!page.value) run();
}

function reset() {
  text.value = original;
  run();
}

// An edit lasts as long as the tab, so that following a link and going back loses nothing.
const key = `live-example:${props.code}`;
watch(text, (code) =>
  code === original ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, code),
);
onMounted(() => {
  const kept = sessionStorage.getItem(key);
  if (kept) [text.value, isEditing.value] = [kept, true];
  if (props.isOpen || kept) run();
});
</script>

<template>
  <div class="live-example">
    <div class="source">
      <textarea
        v-if="isEditing"
        v-model="text"
        aria-label="The example's code"
        spellcheck="false"
        autocapitalize="none"
        :rows="original.split('\n').length + 1"
        @keydown.ctrl.enter="run"
        @keydown.meta.enter="run"
      />
      <slot v-else />
      <p class="buttons">
        <template v-if="isEditing">
          <button type="button" @click="run">Run</button>
          <button type="button" @click="reset">Start again</button>
        </template>
        <button v-else type="button" @click="edit">{{ isOpen ? "Edit" : "Try it" }}</button>
      </p>
      <p v-if="problem" role="alert">{{ problem }}</p>
    </div>
    <iframe
      v-if="page"
      :key="runs"
      title="The example, running"
      :srcdoc="page"
      @problem="problem = $event.detail"
    />
  </div>
</template>
