"""The yardstick: python-telegram-bot as it comes, answering every message with itself."""

import os

from telegram.ext import ApplicationBuilder, MessageHandler, filters


async def echo(update, _):
    await update.message.reply_text(update.message.text)


if __name__ == "__main__":
    builder = ApplicationBuilder().token(os.environ["TELEGRAM_TOKEN"])
    application = builder.base_url(os.environ["TELEGRAM_API_URL"] + "/bot").build()
    application.add_handler(MessageHandler(filters.TEXT, echo))
    application.run_polling()
