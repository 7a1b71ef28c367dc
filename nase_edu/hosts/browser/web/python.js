// The line to the worker. It gets one job at a time, with the files as they are at that moment.
// `onTell(visit, message)` hears what Python says to a page.
function makePython(onTell, onReady) {
  let [worker, known, jobs] = [null, null, []];
  let [ready, doing, playing] = [false, null, null]; // `playing` is the visit with steps left to play

  function start() {
    worker?.terminate();
    doing?.fail?.(new Error("Python was stopped."));
    [known, ready, doing, playing] = [new Map(), false, null, null];
    if (location.protocol === "file:") return noticeTrouble("disk");
    noticePython("starting");
    try {
      worker = new Worker(new URL(SITE.assets.worker, FOLDER), { type: "module" });
    } catch {
      return noticeTrouble("refused");
    }
    worker.onerror = () => ready || noticeTrouble("unloaded", start);
    worker.onmessage = ({ data }) => hear(JSON.parse(data));
    worker.postMessage(Object.fromEntries(Object.entries(SITE.assets).map(([name, path]) => [name, `${new URL(path, FOLDER)}`])));
  }

  function changedFiles() {
    const files = {};
    for (const name of new Set([...known.keys(), ...fileNames()])) {
      const text = readFile(name);
      if (text !== known.get(name)) known.set(name, (files[name] = text));
    }
    return files;
  }

  function next() {
    if (!ready || doing) return;
    doing = jobs.shift() ?? (playing && { job: { play: true }, visit: playing });
    if (doing) worker.postMessage(JSON.stringify({ ...doing.job, files: changedFiles() }));
  }

  // If another tab wrote in the meantime, Python merges what that wrote.
  function keep({ file, text, was }) {
    const found = readFile(file);
    if (file === PROGRESS && found && found !== was) jobs.unshift({ job: { merge: found } });
    known.set(file, text);
    writeFile(file, text);
  }

  function hear(message) {
    if (message.error) console.error(message.error);
    if (message.loaded) noticeLoaded(message.loaded / SITE.size);
    else if (message.failed) noticeTrouble(message.failed, start);
    else if (message.ready) (ready = true), onReady();
    else if (message.file) keep(message);
    else if (message.tell) onTell(doing.visit, message.tell);
    else if (message.fatal) doing.job.hear ? restart() : ((ready = false), noticeTrouble("unloaded", restart));
    else if (message.done) {
      if (message.error) doing.fail?.(new Error(message.error));
      else doing.finish?.(doing.result);
      if (doing.visit && !message.error) playing = message.steps ? doing.visit : null;
      doing = null;
    } else doing.result = message.result;
    next();
  }

  // Nothing is lost, since the worker keeps nothing.
  function restart() {
    jobs = jobs.filter(({ visit }) => !visit);
    start();
  }

  const add = (job, visit) => (jobs.push({ job, visit }), next());
  const call = (job) => new Promise((finish, fail) => (jobs.push({ job, finish, fail }), next()));
  return { start, restart, add, call, fetchAhead: () => worker.postMessage("fetch ahead") };
}
