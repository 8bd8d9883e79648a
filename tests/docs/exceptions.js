// The blocks that do not run as written, each named by its page and some of its text.
// `swap` replaces text before the block runs, and `notRun` leaves the block out.

export const exceptions = [
  { page: "README.md", holds: "make test", notRun: ".ci/run makes run and test; bench is slow, www never ends" },
  {
    page: "docs/command-line.md",
    holds: "go install",
    swap: { "go install ./host/cmd/hebb": "" },
    why: "tests/install runs it",
  },
  {
    page: "docs/command-line.md",
    holds: "sensor |",
    swap: {
      sensor: "printf 'heat,state\\n20,calm\\n90,alarm\\n'",
      "< more.csv": "<<< $'heat,state\\n22,calm'",
    },
    why: "the reader brings the sensor and its file",
  },
  {
    page: "docs/deployment.md",
    holds: "XDG_CACHE_HOME=/var/cache hebb",
    swap: {
      "XDG_CACHE_HOME=/var/cache": 'hebb train pca samples/iris.csv -o model.safetensors; XDG_CACHE_HOME="$PWD"',
    },
    why: "the reader brings the model, and /var/cache belongs to the system",
  },
  { page: "docs/onnx.md", holds: "onnxruntime-web", notRun: "the runtime is a large download, for make test-onnx" },
  { page: "docs/deployment.md", holds: "sudo useradd", notRun: "it changes the system, as root" },
  { page: "docs/deployment.md", holds: "[Unit]", notRun: "it needs systemd" },
  { page: "docs/deployment.md", holds: "systemctl reload", notRun: "it needs systemd" },
  {
    page: "docs/loading.md",
    holds: 'from "hebb/hebb.wasm"',
    swap: {
      'import module from "hebb/hebb.wasm"': 'const module = import.meta.resolve("hebb/hebb.wasm")',
      "export default": "const worker =",
      "\n};": '};\nawait worker.fetch(new Response("[[1, 2], [2, 4], [3, 7]]"));',
    },
    why: "only workerd imports a compiled module, and tests/runtimes runs the example there",
  },
];
