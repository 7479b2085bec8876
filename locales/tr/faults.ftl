## When Discord does not take an answer

answer-refused = Discord botun yanıtını reddetti. Bu sunucunun AutoMod'u yanıta ya da bir dosya adına takılmış olabilir.
answer-failed = Discord, botun yanıtını alırken hata verdi. Yanıtı görmüyorsan tekrar dene.
answer-cut-short = Bot yanıt veremeden kapatıldı. Geri döndüğünde tekrar dene.
form-too-late = Çok uzun sürdü. Düğmeye yeniden bas.
