## What can't be done

board-expired = Bu tahtanın süresi dolmuş ya da verileri silinmiş. `/maze` ya da `/solve` ile yeniden başla.
unknown-button = Bot bu düğmeyi tanımıyor. `/maze` ya da `/solve` ile yeniden başla.
unknown-command = Bu komut artık yok. Güncel komutlar için `/help` yaz.
too-many-commands = Art arda çok fazla komut geldi. Biraz yavaşla, on saniye sonra tekrar dene.
press-repeated = Aynı basış iki kez geldi: botun bir kopyası daha çalışıyor gibi.
fault-storage = Bu sayılmadı: veritabanı meşgul, dolu ya da kapalı olduğu için kaydedilemedi. Başka bir kayıp yok. Birazdan tekrar dene.
fault-busy = Bot başka resim ve labirentlerle meşgul. Bir dakika sonra tekrar dene.
fault-other = Bot tarafında bir şeyler ters gitti. Birazdan tekrar dene.
fault-storage-unknown = Veritabanı meşgul, dolu ya da kapalı; bot bunun kaydedilip kaydedilmediğini bilemiyor. Tekrarlamadan önce birazdan yeniden bak.
