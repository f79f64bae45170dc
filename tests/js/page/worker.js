import { answers } from "../support/answers.js";

self.onmessage = ({ data }) => self.postMessage(answers(data));
