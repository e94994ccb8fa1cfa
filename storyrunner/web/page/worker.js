// Runs storyrunner under Pyodide. The first message says which files to load, and each later one is a JSON request.

let answer;

async function fetchAll(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const fetchOne = async ([url, size]) => {
    const response = await fetch(url);
    const name = url.split("/").pop();
    if (!response.ok) throw new Error(`${name} is missing from the site`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read; !(read = await reader.read()).done;) {
      chunks.push(read.value);
      postMessage({ stage: "fetching", done: (received += read.value.length) / total });
    }
    const content = new Blob(chunks);
    if (content.size !== size) throw new Error(`${name} arrived damaged`);
    return [url, content];
  };
  return new Map(await Promise.all(Object.entries(sizes).map(fetchOne)));
}

/** The bytecode of an earlier visit. It only saves time, so storage that is full or blocked does no harm. */
function bytecodeCache(runtime, game) {
  const name = `storyrunner bytecode ${new URL("..", game)}`;
  const key = `${game}?for=${runtime}`;
  const use = async (task) => task(await caches.open(name));
  const drop = async () => caches.delete(name);
  return {
    // It is taken out, and put back after a good start, so that a damaged one cannot spoil a second visit.
    take: () =>
      use(async (cache) => {
        const content = await (await cache.match(key))?.arrayBuffer();
        return drop().then(() => new Uint8Array(content));
      }).catch(() => new Uint8Array()),
    put: (content) => use((cache) => cache.put(key, new Response(content))).catch(() => {}),
  };
}

async function load({ runtime, game, sizes }) {
  const bytecode = bytecodeCache(runtime, game);
  const [files, compiled, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    fetchAll(sizes),
    bytecode.take(),
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
  ]);
  postMessage({ stage: "starting" });
  // Pyodide gets the files that have just been counted in, whatever type the host gave them, and can fetch no other.
  self.fetch = async (url) => new Response(files.get(`${url}`), { headers: { "Content-Type": "application/wasm" } });
  const fsInit = async (FS, { sitePackages }) => {
    FS.writeFile(`${sitePackages}/sitecustomize.py`, await files.get(`${game}sitecustomize.txt`).text());
    FS.writeFile("/compiled", compiled);
  };
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide only logs this failure, and then waits for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reject);
    loadPyodide({ indexURL: runtime, createPyodideModule, fsInit }).then(resolve, reject);
  });
  postMessage({ stage: "opening" });
  pyodide.unpackArchive(await files.get(`${game}game.zip`).arrayBuffer(), "zip");
  files.clear();
  answer = pyodide.pyimport("storyrunner.web.session").serve();
  bytecode.put(pyodide.pyimport("sitecustomize").dump().toJs());
}

onmessage = async ({ data }) => {
  try {
    postMessage({ reply: answer ? JSON.parse(answer(JSON.stringify(data))) : await load(data) });
  } catch (error) {
    console.error(error);
    postMessage({ broken: `${error.message ?? error}`.trim().split("\n").pop() });
  }
};
