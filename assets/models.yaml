# The models that `dxpilot models fetch` can get, each pinned to a revision and its files' SHA-256.
default:
  title: Qwen3-4B
  licence: Apache-2.0
  download_mb: 2497
  repository: Qwen/Qwen3-4B-GGUF
  revision: bc640142c66e1fdd12af0bd68f40445458f3869b
  gguf: Qwen3-4B-Q4_K_M.gguf
  files:
    # The revision and checksum are those that several other projects publish. They were not checked by download.
    Qwen3-4B-Q4_K_M.gguf: 7485fe6f11af29433bc51cab58009521f205840f5b4ae3a32fa7f92e8534fdf5
medium:
  title: SmolLM2-1.7B-Instruct
  licence: Apache-2.0
  download_mb: 3425
  repository: HuggingFaceTB/SmolLM2-1.7B-Instruct
  revision: 31b70e2e869a7173562077fd711b654946d38674
  gguf: SmolLM2-1.7B-Instruct-Q4_0.gguf  # converted; the name's end says how it is quantised
  files:
    config.json: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea
    tokenizer.json: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
    tokenizer_config.json: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
    model.safetensors: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8
small:
  title: SmolLM2-360M-Instruct
  licence: Apache-2.0
  download_mb: 726
  repository: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  gguf: SmolLM2-360M-Instruct-Q8_0.gguf  # not among the files, so it is converted from them
  files:
    config.json: 224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee
    tokenizer.json: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
    tokenizer_config.json: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
    model.safetensors: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e
embeddings:
  title: all-MiniLM-L6-v2
  licence: Apache-2.0
  download_mb: 24
  repository: Xenova/all-MiniLM-L6-v2
  revision: 751bff37182d3f1213fa05d7196b954e230abad9
  files:
    onnx/model_quantized.onnx: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
    tokenizer.json: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0
