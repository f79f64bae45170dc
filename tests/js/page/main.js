import { answers } from "../support/answers.js";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

globalThis.onThePage = answers;
globalThis.inAWorker = (questions) =>
  new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(questions);
  });
