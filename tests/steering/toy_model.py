"""A tokenizer whose every piece is chosen here, and a tiny Llama with random weights for it."""

import string

COMMON = [" the", " of", " both", " like", " system", " number", " a", " is", "tion", "pi", "的"]
RARE = [
    *(" equation", " Equation", "equation", " equations", " variable", " isolate", " terms"),
    *(" Pythag", "orean", " ratio", "ratio", " pi", " x", " y", " average", " multiply"),
    *(" subtraction", " +", " =", " 12", " quadratic", " lemons", " algebra", "%", "^", "×"),
    *("方程", "定理", "勾", "股", "乘法", "一次", "元", "一", "幂", "组", "未知数"),
]
PIECES = list(dict.fromkeys([*COMMON, *string.printable[:97], *RARE]))
END = len(PIECES) + 1
ID = {piece: id for id, piece in enumerate(PIECES)}


def toy_tokenizer():
    from tokenizers import Tokenizer, decoders, models

    tokenizer = Tokenizer(models.Unigram([*((p, -1.0) for p in PIECES), ("<unk>", -9.0)], END - 1))
    tokenizer.decoder = decoders.Fuse()
    tokenizer.add_special_tokens(["<unk>", "<end>"])
    return tokenizer


def save_toy_model(folder):
    """The tokens " equation" and " equations" point the same way, and so does the digit 7."""
    import torch
    from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 32, "num_hidden_layers": 1}
    # As in many real models, the matrix has more rows than there are tokens.
    config = LlamaConfig(vocab_size=END + 4, num_attention_heads=2, eos_token_id=END, **sizes)
    model = LlamaForCausalLM(config)
    with torch.no_grad():
        head = model.lm_head.weight
        head[ID[" equations"]] = head[ID["7"]] = head[ID[" equation"]]
    model.save_pretrained(folder)
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=toy_tokenizer(), eos_token="<end>")
    tokenizer.save_pretrained(folder)
    return folder
