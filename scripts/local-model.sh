#!/bin/sh
# Serves a real model on loopback with llama.cpp, for `hardgate eval`.
# Usage: scripts/local-model.sh [GGUF file, or Hugging Face repository] [more llama-server options]
set -eu

model=${1:-Qwen/Qwen2.5-1.5B-Instruct-GGUF}
[ $# -gt 0 ] && shift
port=${MODEL_PORT:-8080}

if ! command -v llama-server > /dev/null; then
  echo "llama-server is not on PATH. Install llama.cpp: conda install -c conda-forge llama.cpp" >&2
  exit 1
fi
case $model in
  *.gguf) source=--model ;;
  *) source=--hf-repo ;;
esac
if [ "$source" = --model ] && [ ! -f "$model" ]; then
  echo "No such file: $model" >&2
  exit 1
fi

name=$(basename "$model" .gguf)
echo "Use it with: OPENAI_BASE_URL=http://127.0.0.1:$port/v1 OPENAI_MODEL=$name"
# Routing and explaining take turns in the one slot, and the prompt cache keeps both of their prefixes.
exec llama-server "$source" "$model" --alias "$name" --host 127.0.0.1 --port "$port" \
  --jinja --ctx-size 8192 --parallel 1 --cache-ram 2048 "$@"
