"""Other models' chat templates, and the default model's architecture with random weights."""

import gguf
import numpy as np
import pytest

from copilot_app.api import with_opinion
from copilot_app.model.backends.worker import Unusable, chat_layout

# Written for this test in the form of Qwen3's: it uses a namespace, slices the messages, and can turn thinking off.
THINKING = (
    "{%- set ns = namespace(last=0) %}{%- for m in messages[::-1] %}{%- set ns.last = loop.index0 %}{%- endfor %}"
    "{%- for m in messages %}{{- '<|im_start|>' + m.role + '\\n' + m.content + '<|im_end|>\\n' }}{%- endfor %}"
    "{%- if add_generation_prompt %}{{- '<|im_start|>assistant\\n' }}"
    "{%- if enable_thinking is defined and enable_thinking is false %}{{- '<think>\\n\\n</think>\\n\\n' }}"
    "{%- endif %}{%- endif %}"
)


@pytest.mark.parametrize(
    ("template", "end"),
    [
        (THINKING, "</think>\n\n"),
        ("{{ strftime_now('%Y') }}{% for m in messages %}{{ m.content }}{% endfor %}[dated]", "[dated]"),
        ("{% for m in messages %}{% generation %}{{ m.content }}{% endgeneration %}{% endfor %}[go]", "[go]"),
        ("{% if messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}{{ messages[0].content }}!", "!"),
    ],
)
def test_a_models_own_template_is_used(template, end):
    assert chat_layout(template, "", "")[-1].endswith(end)


def test_a_template_that_cannot_be_filled_is_not_replaced_by_another():
    with pytest.raises(Unusable, match="chat template"):
        chat_layout("{% unheard_of %}", "", "")


def write_random_qwen3(path, width=64):
    tokens = [*gguf.vocab.bytes_to_unicode().values(), "ab", "<|im_start|>", "<|im_end|>"]
    writer = gguf.GGUFWriter(path, "qwen3")
    for add, value in {
        writer.add_context_length: 4096,
        writer.add_embedding_length: width,
        writer.add_feed_forward_length: width,
        writer.add_block_count: 1,
        writer.add_head_count: 1,
        writer.add_head_count_kv: 1,
        writer.add_layer_norm_rms_eps: 1e-6,
        writer.add_tokenizer_model: "gpt2",
        writer.add_tokenizer_pre: "qwen2",
        writer.add_token_list: tokens,
        writer.add_token_types: [3 if token.startswith("<|") else 1 for token in tokens],
        writer.add_token_merges: ["a b"],
        writer.add_eos_token_id: len(tokens) - 1,
        writer.add_add_bos_token: False,
        writer.add_chat_template: THINKING,
    }.items():
        add(value)
    norms = ["output_norm", *(f"blk.0.{name}_norm" for name in ("attn", "attn_q", "attn_k", "ffn"))]
    layers = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"]
    shapes = {"token_embd": (len(tokens), width)} | dict.fromkeys(norms, (width,))
    shapes |= {f"blk.0.{name}": (width, width) for name in layers}
    random = np.random.default_rng(0)
    for name, shape in shapes.items():
        writer.add_tensor(f"{name}.weight", random.normal(0, 0.2, shape).astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def test_a_random_model_of_the_default_architecture_votes_and_none_of_its_babble_shows(
    toy, embolism, tmp_path, monkeypatch
):
    write_random_qwen3(tmp_path / "random.gguf")
    monkeypatch.setenv("DXPILOT_MODEL_NAME", str(tmp_path / "random.gguf"))
    assessment = with_opinion(toy, embolism)
    assert assessment.notices == ()
    assert sum(option.probability for option in assessment.model.options) == pytest.approx(1, abs=0.01)
    assert (assessment.model.reasoning, assessment.differential) == ("", embolism.differential)
