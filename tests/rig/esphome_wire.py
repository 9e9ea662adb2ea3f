"""The device's end of ESPHome's native API: plaintext frames, or Noise."""

import base64
import struct

from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from noise.connection import NoiseConnection

NUMBERS = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


class Wire:
    def __init__(self, reader, writer, key):
        self._reader, self.writer, self._key, self._noise = reader, writer, key, None
        self.name, self.logs = "", False

    async def greet(self):
        if not self._key:
            return
        await self._frame()
        self._write(b"\x01stand-in\0aabbccddeeff\0")
        noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
        noise.set_as_responder()
        noise.set_psks(base64.b64decode(self._key))
        noise.set_prologue(b"NoiseAPIInit\0\0")
        noise.start_handshake()
        handshake = await self._frame()
        try:
            noise.read_message(handshake[1:])
        except Exception:
            self._write(b"\x01Handshake MAC failure")
            raise ConnectionError from None
        self._write(b"\0" + noise.write_message())
        self._noise = noise

    async def read(self):
        if self._noise:
            plain = self._noise.decrypt(await self._frame())
            number, body = int.from_bytes(plain[:2]), plain[4:]
        else:
            if await self._reader.readexactly(1) != b"\0":
                self.writer.write(b"\0Bad indicator byte")
                raise ConnectionError
            size, number = await self._varint(), await self._varint()
            body = await self._reader.readexactly(size)
        return MESSAGE_TYPE_TO_PROTO[number].FromString(body)

    def send(self, message):
        number, body = NUMBERS[type(message)], message.SerializeToString()
        if self._noise:
            self._write(self._noise.encrypt(struct.pack(">HH", number, len(body)) + body))
        else:
            self.writer.write(b"\0" + _varint(len(body)) + _varint(number) + body)

    async def _varint(self):
        byte = (await self._reader.readexactly(1))[0]
        return byte if byte < 128 else byte & 127 | await self._varint() << 7

    async def _frame(self):
        indicator, size = struct.unpack(">BH", await self._reader.readexactly(3))
        if indicator != 1:
            self._write(b"\x01Bad indicator byte")
            raise ConnectionError
        return await self._reader.readexactly(size)

    def _write(self, frame):
        self.writer.write(struct.pack(">BH", 1, len(frame)) + frame)
